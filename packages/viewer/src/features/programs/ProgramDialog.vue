<script setup lang="ts">
import { hasWideSymbols } from "@mazestep/debugger/plain";
import { ENCODINGS, MAX_SEED, type Program } from "@mazestep/project";
import { computed, ref, watch } from "vue";
import { t } from "../../ui/translate";
import ModalDialog from "../../ui/controls/ModalDialog.vue";
import NameList from "../../ui/controls/NameList.vue";
import NumberField from "../../ui/controls/NumberField.vue";
import SegmentedChoice from "../../ui/controls/SegmentedChoice.vue";
import { useSettings } from "../../state/editing/settings";
import UndoButtons from "../../widgets/UndoButtons.vue";
import { useUnsent } from "../../state/editing/unsent";
import { useLineup } from "../../state/project/lineup";
import { useProject } from "../../state/project/store";
import { chosenFiles } from "../../state/programs/arrivals";
import { useFiles } from "../../state/programs/files";
import { addToProgram } from "../../state/opening/open-files";
import { usePrograms } from "../../state/programs/store";
import { useFilePicker } from "../../ui/controls/file-picker";
import { useAppearance } from "../../state/view/appearance";

const props = defineProps<{ program: Program }>();
const [project, programs, files] = [useProject(), usePrograms(), useFiles()];
const [settings, lineup, appearance] = [useSettings(), useLineup(), useAppearance()];

const newName = useUnsent("file");
/** It may be empty for a moment, which a name may not. */
const typedName = ref(props.program.name);
watch(
  () => props.program.name,
  (name) => name === typedName.value.trim() || (typedName.value = name),
);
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
  get: () => hasWideSymbols(lineup.ownProject),
  set: (wanted) => settings.change({ hasWideSymbols: wanted }),
});

const args = computed({ get: () => project.settings.args ?? "", set: settings.typeArguments });
/** The field stays while it is being emptied. */
const hadArguments = args.value !== "";
const takesArguments = computed(
  () => hadArguments || props.program.files.some(({ text }) => /\bmain\s*\([^(),]*,/.test(text)),
);

const encoding = computed({
  get: () => ENCODINGS.find((each) => each === project.settings.encoding) ?? ENCODINGS[0],
  set: files.setEncoding,
});

/** Says why, if it is not. */
function isFreeName(name: string): boolean {
  const isTaken = props.program.files.some((file) => file.name === name);
  problem.value = name === "" ? t("programs.noName") : isTaken ? t("programs.taken", { name }) : "";
  return problem.value === "";
}

function rename(from: string, name: string): void {
  if (name === from) problem.value = "";
  else if (isFreeName(name)) files.rename(from, name);
}

function addEmpty(): void {
  const name = newName.value.trim();
  if (!isFreeName(name)) return;
  files.add([{ name, text: "" }]);
  newName.value = "";
}

const pick = useFilePicker((files) => {
  void addToProgram(chosenFiles(files));
  programs.dialog = null;
});

function remove(): void {
  programs.dialog = null;
  programs.deleteOpen(props.program.name);
}
</script>

<template>
  <ModalDialog :title="t('programs.settingsTitle')" :width="460" @close="programs.dialog = null">
    <label class="row">
      {{ t("programs.name") }}
      <input
        v-model="typedName"
        class="field"
        @input="files.renameProgram(typedName.trim() || program.name)"
        @blur="typedName = program.name"
      />
    </label>
    <NameList
      class="files"
      :label="t('programs.files')"
      :items="program.files.map(({ name }) => ({ id: name, name }))"
      :least="1"
      @rename="rename"
      @remove="files.remove"
    />
    <form class="row" @submit.prevent="addEmpty">
      <input
        v-model="newName"
        class="field file"
        spellcheck="false"
        placeholder="stack.h, maze.txt"
        :aria-label="t('programs.newFile')"
      />
      <button class="button">{{ t("programs.add") }}</button>
      <button type="button" class="button" @click="pick()">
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
          settings.change({ language: $event === 'by-name' ? undefined : $event })
        "
      />
      <NumberField
        class="push-right"
        :label="t('programs.seed')"
        :title="t('programs.seedHint')"
        :min="0"
        :max="MAX_SEED"
        :model-value="project.settings.seed ?? 1"
        @update:model-value="settings.change({ seed: $event })"
      />
    </div>
    <label v-if="takesArguments" class="row" :title="t('programs.argumentsHint')">
      {{ t("programs.arguments") }}
      <input v-model="args" class="field file" spellcheck="false" placeholder="8 maze.txt" />
    </label>
    <label class="row" :title="t('programs.encodingHint')">
      {{ t("programs.encoding") }}
      <select v-model="encoding" class="field">
        <option v-for="each in ENCODINGS" :key="each">{{ each }}</option>
      </select>
    </label>
    <label> <input v-model="isWide" type="checkbox" /> {{ t("programs.wideSymbols") }} </label>
    <template #aside><UndoButtons look="words" /></template>
    <template v-if="!appearance.isEmbedded" #buttons>
      <button class="button" @click="remove">{{ t("programs.delete") }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap);
}

.row > input {
  flex: 1;
  width: 8em;
}

.file,
.files :deep(input) {
  font-family: var(--mono);
}
</style>
