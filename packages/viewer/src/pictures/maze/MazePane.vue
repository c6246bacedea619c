<script setup lang="ts">
import type { MazeCallLabel } from "@mazestep/scene";
import { computed } from "vue";
import { t } from "../../ui/translate";
import { useCode } from "../../state/editing/code";
import { useMazeEditor } from "../../state/maze-editor/store";
import { usePlayback } from "../../state/playback/store";
import { useMaterial } from "../../state/project/material";
import { useMazeInput } from "../../state/project/maze-input";
import { boardOf, boardWithWalls } from "./board/board";
import MazeBoard from "./board/MazeBoard.vue";
import MazeLegend from "./MazeLegend.vue";
import { usePointing } from "./board/pointing";
import { ifMaze } from "./board/if-maze";
import { lateComponent } from "../../ui/late-parts";

const PlotTools = lateComponent(() => import("./maze-editor/PlotTools.vue"));
const EditTools = lateComponent(() => import("./maze-editor/EditTools.vue"));

const [playback, editor, code] = [usePlayback(), useMazeEditor(), useCode()];
const [material, mazeInput] = [useMaterial(), useMazeInput()];

const pointing = usePointing();

const scene = computed(() => ifMaze(playback.run?.scene));
const picked = computed(() => scene.value && (code.pickedCall?.label as MazeCallLabel | null));
const board = computed(() => {
  if (mazeInput.maze && editor.isEditing) return boardWithWalls(scene.value, mazeInput.maze);
  return scene.value ?? (mazeInput.maze && playback.isStale ? boardOf(mazeInput.maze) : null);
});

/** Why there is nothing to draw. */
const absence = computed(() => {
  const { binding, missing } = playback.run ?? {};
  if (missing) return t("maze.missing", { name: missing });
  const name = ifMaze(binding)?.data.search;
  if (!name) return t(binding === undefined ? "maze.looking" : "maze.none");
  return t(material.binding ? "maze.notCalled" : "maze.noMove", { name });
});
</script>

<template>
  <PlotTools v-if="mazeInput.plot" :plot="mazeInput.plot" />
  <EditTools v-else-if="mazeInput.maze && editor.isEditing" :maze="mazeInput.maze" />
  <MazeBoard
    v-if="board"
    :board="board"
    :picked="picked?.cell"
    :is-painting="editor.isEditing"
    v-bind="pointing"
    @stroke="editor.stroke"
  />
  <p v-else-if="playback.run" class="placeholder">{{ absence }}</p>
  <MazeLegend v-if="scene" :scene="scene" />
</template>
