<script setup lang="ts">
import { onMounted, ref } from "vue";
import { useChecking } from "../../../state/assignment/checking";
import { useMaterial } from "../../../state/project/material";
import { handInNow } from "../../../state/sharing/hand-in";
import SentenceText from "../../../widgets/SentenceText.vue";
import { download } from "../../../ui/controls/download";
import ModalDialog from "../../../ui/controls/ModalDialog.vue";
import { useOutcome } from "./outcome";

const emit = defineEmits<{ close: [] }>();
const [checking, material, outcome] = [useChecking(), useMaterial(), useOutcome()];
const id = ref(material.assignment?.student ?? "");
const saved = ref("");

function save(): void {
  const file = handInNow(id.value);
  if (!file) return;
  download(file.name, file.text);
  saved.value = file.name;
}

// A student should know what they hand in, but may hand in anything.
onMounted(() => checking.outcome ?? checking.check());
</script>

<template>
  <ModalDialog :title="$t('assignment.handIn')" :width="390" @close="emit('close')">
    <form id="hand-in" @submit.prevent="save">
      <label>
        {{ $t("assignment.id") }}
        <input v-model="id" class="field" maxlength="60" autocomplete="off" />
      </label>
      <p>
        <SentenceText v-if="outcome.length > 0" :sentence="outcome" />
        <template v-else-if="checking.outcome">{{ $t("assignment.checking") }}</template>
      </p>
      <p class="note" role="status">
        {{ saved ? $t("assignment.saved", { name: saved }) : $t("assignment.handInHint") }}
      </p>
    </form>
    <template #buttons>
      <button class="button primary" form="hand-in" :disabled="id.trim() === ''">
        {{ $t("assignment.save") }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
form {
  display: grid;
  gap: var(--gap);
  overflow-wrap: anywhere;
}

label {
  display: grid;
  gap: 2px;
}

.note {
  color: var(--dim);
}
</style>
