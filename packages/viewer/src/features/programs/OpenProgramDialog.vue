<script setup lang="ts">
import { ENCODINGS, type Encoding } from "@mazestep/project";
import { ref } from "vue";
import { t } from "../../ui/translate";
import CodeArea from "../../ui/controls/CodeArea.vue";
import ModalDialog from "../../ui/controls/ModalDialog.vue";
import BringBack from "../../widgets/BringBack.vue";
import { useDialogText } from "../../state/editing/unsent";
import { chosenFiles } from "../../state/programs/arrivals";
import { openFiles } from "../../state/opening/open-files";
import { BLANK_PROGRAM, usePrograms } from "../../state/programs/store";
import { useFilePicker } from "../../ui/controls/file-picker";

const programs = usePrograms();
const { text, clear } = useDialogText("program");
const encoding = ref<Encoding>(ENCODINGS[0]);

const pick = useFilePicker((files) => {
  void openFiles(chosenFiles(files), encoding.value);
  programs.dialog = null;
});

function runPasted(): void {
  programs.create(t("programs.untitled"), [{ ...BLANK_PROGRAM, text: text.value }]);
  clear();
  programs.dialog = null;
}
</script>

<template>
  <ModalDialog :title="t('programs.openTitle')" :width="620" @close="programs.dialog = null">
    <CodeArea v-model="text" :label="t('programs.text')" :placeholder="t('programs.pasteHere')" />
    <div class="choices">
      <button class="button" @click="pick()">
        {{ t("programs.chooseFiles") }}
      </button>
      <button class="button" @click="pick({ directory: true })">
        {{ t("programs.chooseFolder") }}
      </button>
      <BringBack field="program" @restore="text = $event" />
      <label class="push-right">
        {{ t("programs.encoding") }}
        <select v-model="encoding" class="field">
          <option v-for="each in ENCODINGS" :key="each">{{ each }}</option>
        </select>
      </label>
    </div>
    <template #buttons>
      <button class="button primary" :disabled="text.trim() === ''" @click="runPasted">
        {{ t("programs.runPasted") }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
textarea {
  height: min(320px, 45dvh);
}

textarea::placeholder {
  font-family: var(--sans);
  white-space: normal;
}

.choices {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap);
}
</style>
