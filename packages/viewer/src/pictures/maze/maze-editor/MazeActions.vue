<script setup lang="ts">
import { formatMaze, type Maze } from "@mazestep/core";
import { mazeInHeader } from "@mazestep/lessons";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import { download } from "../../../ui/controls/download";
import DropMenu from "../../../ui/controls/DropMenu.vue";
import { mazeOf } from "../board/board";
import { usePlayback } from "../../../state/playback/store";
import { useMazeInput } from "../../../state/project/maze-input";
import { useAppearance } from "../../../state/view/appearance";
import { useDrawnMazes } from "../../../state/maze-editor/drawn";
import { useMazeEditor } from "../../../state/maze-editor/store";
import { ifMaze } from "../board/if-maze";

const { t } = useI18n();
const [editor, appearance, mazeInput] = [useMazeEditor(), useAppearance(), useMazeInput()];
const [drawn, playback] = [useDrawnMazes(), usePlayback()];

/** Where only the compiler can read an edited `maze.h`, the maze is taken from the run. */
function mazeAsRun(): Maze | null {
  const typed = mazeInput.typedHeader;
  const scene = ifMaze(playback.run?.scene);
  return typed && !mazeInHeader(typed) && scene ? mazeOf(scene) : mazeInput.maze;
}

const ACTIONS = {
  draw: (): void => void (editor.wantsEditing = !editor.isEditing),
  generate: (): void => void (editor.dialog = { kind: "random" }),
  open: (): void => editor.preview(""),
  save(): void {
    const maze = mazeAsRun();
    if (!maze) return;
    const name = drawn.nameOf(mazeInput.name ?? "");
    download(`${name}-maze.txt`, new Blob([formatMaze(maze)], { type: "text/plain" }));
  },
};
const items = computed(() =>
  (["draw", "generate", "open", "save"] as const)
    .slice(appearance.isPresenting ? 0 : 2)
    .map((value) => ({ value, label: t(`maze-editor.${value}`) })),
);
</script>

<template>
  <template v-if="mazeInput.maze">
    <!-- In Present, one control is all that fits beside the tabs. -->
    <button
      v-if="editor.isEditing || !appearance.isPresenting"
      class="quiet"
      :aria-pressed="editor.isEditing"
      @click="ACTIONS.draw"
    >
      {{ t(editor.isEditing ? "maze-editor.done" : "maze-editor.edit") }}
    </button>
    <button v-if="!appearance.isPresenting" class="quiet" @click="ACTIONS.generate">
      {{ t("maze-editor.random") }}
    </button>
    <DropMenu
      v-if="!editor.isEditing || !appearance.isPresenting"
      look="quiet"
      :label="t(appearance.isPresenting ? 'maze-editor.edit' : 'maze-editor.file')"
      :items="items"
      @choose="ACTIONS[$event]()"
    />
  </template>
</template>
