<script setup lang="ts">
import { ref } from "vue";
import { t } from "../../../ui/translate";
import ModalDialog from "../../../ui/controls/ModalDialog.vue";
import NameList from "../../../ui/controls/NameList.vue";
import UndoButtons from "../../../widgets/UndoButtons.vue";
import { useDrawnMazes } from "../../../state/maze-editor/drawn";
import { useMazeEditor } from "../../../state/maze-editor/store";

const [editor, drawn] = [useMazeEditor(), useDrawnMazes()];
const problem = ref("");

function rename(id: string, name: string): void {
  const isTaken = drawn.list.some((each) => each.id !== id && each.name === name);
  problem.value = isTaken ? t("maze-editor.taken", { name }) : "";
  if (!isTaken && name !== "") drawn.rename(id, name);
}
</script>

<template>
  <ModalDialog :title="t('maze-editor.listTitle')" :width="460" @close="editor.dialog = null">
    <NameList
      :label="t('maze-editor.listTitle')"
      :items="drawn.list"
      @rename="rename"
      @remove="drawn.remove"
    />
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <template #aside><UndoButtons look="words" /></template>
  </ModalDialog>
</template>
