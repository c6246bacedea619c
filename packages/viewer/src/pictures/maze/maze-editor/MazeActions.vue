<script setup lang="ts">
import DropMenu from "../../../ui/controls/DropMenu.vue";
import { useMazeInput } from "../../../state/project/maze-input";
import { useAppearance } from "../../../state/view/appearance";
import { useMazeEditor } from "../../../state/maze-editor/store";
import { useMazeActions } from "./actions";

const [editor, appearance, mazeInput] = [useMazeEditor(), useAppearance(), useMazeInput()];
const actions = useMazeActions();
</script>

<template>
  <button
    v-if="editor.isEditing"
    class="quiet"
    aria-pressed="true"
    @click="editor.wantsEditing = false"
  >
    {{ $t("maze-editor.done") }}
  </button>
  <!-- An embedded page has no Maze menu in its top bar. -->
  <DropMenu
    v-else-if="mazeInput.maze && appearance.isEmbedded"
    look="quiet"
    :label="$t('maze-editor.edit')"
    :items="actions"
  />
</template>
