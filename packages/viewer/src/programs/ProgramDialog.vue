<script setup lang="ts">
import type { SourceFile } from "@mazestep/scene";
import { hasWideSymbols } from "@mazestep/scene/plain";
import { useFileDialog } from "@vueuse/core";
import { computed, ref } from "vue";
import { useI18n } from "vue-i18n";
import { useCode } from "../code/store";
import ModalDialog from "../controls/ModalDialog.vue";
import NumberField from "../controls/NumberField.vue";
import SegmentedChoice from "../controls/SegmentedChoice.vue";
import { useProject } from "../project/store";
import { MAX_SEED, type Program } from "../project/work";
import { chosenFiles } from "./arrivals";
import { addToProgram } from "./opening";
import { usePrograms } from "./store";

const props = defineProps<{ program: Program }>();
const { t } = useI18n();
const [project, programs, code] = [useProject(), usePrograms(), useCode()];

const newName = ref("");
const problem = ref("");
const languages = computed(
  () =>
    [
      { value: "by-name", label: t("programs.byName") },
      { value: "c", label: "C" },
      { value: "c++", label: "C++" },
    ] as const,
);

const isWide = computed({
  get: () => hasWideSymbols(project.ownProject),
  set: (wanted) => project.changeSettings({ hasWideSymbols: wanted }),
});

/** Says why, if it is not. */
function isFreeName(name: string): boolean {
  const isTaken = props.program.files.some((file) => file.name === name);
  problem.value = name === "" ? t("programs.noName") : isTaken ? t("programs.taken", { name }) : "";
  return problem.value === "";
}

const typedIn = ({ target }: Event): string => (target as HTMLInputElement).value.trim();

function rename(file: SourceFile, name: string): void {
  if (name === file.name) problem.value = "";
  else if (isFreeName(name)) programs.renameFile(file.name, name);
}

function addEmpty(): void {
  const name = newName.value.trim();
  if (!isFreeName(name)) return;
  programs.addFiles([{ name, text: "" }]);
  [code.wantedFile, newName.value] = [name, ""];
}

const picker = useFileDialog({ reset: true });
picker.onChange((files) => {
  if (!files?.length) return;
  void addToProgram(chosenFiles(files));
  programs.dialog = null;
});

/** Closing by Escape fires no `change`, and would lose the name that is being typed. */
function close(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  programs.dialog = null;
}

function remove(): void {
  programs.dialog = null;
  programs.removeOpen(props.program.name);
}
</script>

<template>
  <ModalDialog :title="t('programs.settingsTitle')" @close="close">
    <label class="row">
      {{ t("programs.name") }}
      <input
        class="field"
        :value="program.name"
        @change="project.changeProgram({ name: typedIn($event) || program.name })"
      />
    </label>
    <ul :aria-label="t('programs.files')">
      <li v-for="(file, index) in program.files" :key="index" class="row">
        <input
          class="field file"
          spellcheck="false"
          :value="file.name"
          :aria-label="t('programs.rename', { name: file.name })"
          @change="rename(file, typedIn($event))"
        />
        <button
          class="button"
          :disabled="program.files.length === 1"
          :aria-label="t('programs.removeNamed', { name: file.name })"
          @click="programs.removeFile(file)"
        >
          {{ t("programs.remove") }}
        </button>
      </li>
    </ul>
    <form class="row" @submit.prevent="addEmpty">
      <input
        v-model="newName"
        class="field file"
        spellcheck="false"
        placeholder="stack.h, maze.txt"
        :aria-label="t('programs.newFile')"
      />
      <button class="button">{{ t("programs.add") }}</button>
      <button type="button" class="button" @click="picker.open()">
        {{ t("programs.chooseFiles") }}
      </button>
    </form>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <div class="row">
      {{ t("programs.language") }}
      <SegmentedChoice
        :label="t('programs.language')"
        :options="languages"
        :model-value="project.settings.language ?? 'by-name'"
        @update:model-value="
          project.changeSettings({ language: $event === 'by-name' ? undefined : $event })
        "
      />
      <NumberField
        class="push-right"
        :label="t('programs.seed')"
        :title="t('programs.seedHint')"
        :min="0"
        :max="MAX_SEED"
        :model-value="project.settings.seed ?? 1"
        @update:model-value="project.changeSettings({ seed: $event })"
      />
    </div>
    <label> <input v-model="isWide" type="checkbox" /> {{ t("programs.wideSymbols") }} </label>
    <template #buttons>
      <button class="button" @click="remove">{{ t("programs.delete") }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
ul {
  display: grid;
  gap: 4px;
  max-height: 40dvh;
  overflow-y: auto;
}

.row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap);
  width: min(460px, 100vw - 54px);
}

.row > .field {
  flex: 1;
  width: 8em;
}

.file {
  font-family: var(--mono);
}
</style>
