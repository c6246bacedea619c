<script setup lang="ts">
import { computed } from "vue";
import CodeArea from "../../ui/controls/CodeArea.vue";
import ModalDialog from "../../ui/controls/ModalDialog.vue";
import { useSettings } from "../../state/editing/settings";
import UndoButtons from "../../widgets/UndoButtons.vue";
import { useProject } from "../../state/project/store";

const emit = defineEmits<{ close: [] }>();
const [project, settings] = [useProject(), useSettings()];
const input = computed({ get: () => project.settings.input ?? "", set: settings.typeInput });
const isClosed = computed({
  get: () => project.settings.isInputClosed ?? false,
  set: settings.closeInput,
});

function clear(): void {
  settings.clearInput();
  emit("close");
}
</script>

<template>
  <ModalDialog :title="$t('output.input')" :width="520" @close="emit('close')">
    <p>{{ $t("output.editHint") }}</p>
    <CodeArea v-model="input" :label="$t('output.input')" />
    <label><input v-model="isClosed" type="checkbox" /> {{ $t("output.isClosed") }}</label>
    <template #aside><UndoButtons look="words" /></template>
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
  height: min(260px, 40dvh);
}
</style>
