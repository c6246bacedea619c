<script setup lang="ts">
import { ref } from "vue";
import CodeArea from "../controls/CodeArea.vue";
import ModalDialog from "../controls/ModalDialog.vue";
import { useProject } from "../project/store";

const emit = defineEmits<{ close: [] }>();
const project = useProject();
const input = ref(project.settings.input ?? "");
const isClosed = ref(project.settings.isInputClosed ?? false);

/** However the dialog is closed, so that nothing typed is lost. */
function close(): void {
  project.changeSettings({
    input: input.value || undefined,
    isInputClosed: isClosed.value || undefined,
  });
  emit("close");
}

function clear(): void {
  [input.value, isClosed.value] = ["", false];
  close();
}
</script>

<template>
  <ModalDialog :title="$t('output.input')" @close="close">
    <p>{{ $t("output.editHint") }}</p>
    <CodeArea v-model="input" :label="$t('output.input')" />
    <label><input v-model="isClosed" type="checkbox" /> {{ $t("output.isClosed") }}</label>
    <template #buttons>
      <button class="button" @click="clear">{{ $t("output.clear") }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
p {
  color: var(--dim);
}

textarea {
  width: min(520px, 100vw - 54px);
  height: min(260px, 40dvh);
}
</style>
