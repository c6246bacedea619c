<script setup lang="ts">
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import { useCode } from "../../state/editing/code";
import EditTools from "./maze-editor/EditTools.vue";
import PlotTools from "./maze-editor/PlotTools.vue";
import { useMazeEditor } from "../../state/maze-editor/store";
import { usePlayback } from "../../state/playback/store";
import { useProject } from "../../state/project/store";
import VerdictBadge from "./routes/VerdictBadge.vue";
import { boardOf, boardWithWalls } from "./board/board";
import MazeBoard from "./board/MazeBoard.vue";
import MazeLegend from "./MazeLegend.vue";
import { usePointer } from "../pointer";

const [project, playback, editor, code] = [useProject(), usePlayback(), useMazeEditor(), useCode()];

const pointer = usePointer();
const { t } = useI18n();

const scene = computed(() => playback.run?.scene ?? null);
const board = computed(() => {
  if (project.maze && editor.isEditing) return boardWithWalls(scene.value, project.maze);
  return scene.value ?? (project.maze && playback.isStale ? boardOf(project.maze) : null);
});

/** Why there is nothing to draw. */
const absence = computed(() => {
  const { binding, missing } = playback.run ?? {};
  if (missing) return t("maze.missing", { name: missing });
  if (!binding) return t(binding === null ? "maze.none" : "maze.looking");
  return t(project.program ? "maze.noMove" : "maze.notCalled", { name: binding.data.search });
});
</script>

<template>
  <PlotTools v-if="!project.maze && !project.program" />
  <EditTools v-else-if="project.maze && editor.isEditing" :maze="project.maze" />
  <MazeBoard
    v-if="board"
    :board="board"
    :picked="code.pickedCall?.label?.cell"
    :lit="pointer.hovered"
    :is-painting="editor.isEditing"
    @stroke="editor.stroke"
    @pick="pointer.pick"
    @hover="pointer.hovered = $event"
  />
  <p v-else-if="playback.run" class="placeholder">{{ absence }}</p>
  <template v-if="scene">
    <p class="verdict-row"><VerdictBadge :scene="scene" /></p>
    <MazeLegend :scene="scene" />
  </template>
</template>

<style scoped>
.verdict-row {
  padding-bottom: 6px;
  text-align: center;
}
</style>
