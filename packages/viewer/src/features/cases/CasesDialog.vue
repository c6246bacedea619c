<script setup lang="ts">
import { ENCODINGS } from "@mazestep/project";
import { COMPARISONS } from "@mazestep/repair/plain";
import { computed, nextTick, useTemplateRef } from "vue";
import { useCases } from "../../state/answers/cases";
import { useSolution } from "../../state/answers/solution";
import { chosenFiles } from "../../state/programs/arrivals";
import { addCases } from "../../state/programs/case-files";
import { useMaterial } from "../../state/project/material";
import UndoButtons from "../../widgets/UndoButtons.vue";
import CodeArea from "../../ui/controls/CodeArea.vue";
import ModalDialog from "../../ui/controls/ModalDialog.vue";
import { useFilePicker } from "../../ui/controls/file-picker";
import { useCaseEditor } from "../../state/answers/case-editor";

const [cases, material] = [useCases(), useMaterial()];
const caseEditor = useCaseEditor();
const solution = useSolution();
const failed = computed(() => solution.obstacle?.kind === "fails" && solution.obstacle.result);
const comparison = computed({ get: () => cases.comparison, set: caseEditor.compareBy });
const list = useTemplateRef("list");

const pick = useFilePicker((files) => {
  caseEditor.isOpen = false;
  void addCases(chosenFiles(files), ENCODINGS[0]);
});

async function add(): Promise<void> {
  caseEditor.addBlank();
  await nextTick();
  list.value?.lastElementChild?.querySelector("textarea")?.focus();
}
</script>

<template>
  <ModalDialog :title="$t('cases.title')" :width="620" @close="caseEditor.isOpen = false">
    <p v-if="!material.isStudentsCopy">
      {{ $t(material.isTeachersCopy ? "cases.solved" : "cases.intro") }}
    </p>
    <div ref="list" class="list">
      <div
        v-for="(one, index) in cases.all"
        :key="one.name"
        class="case"
        role="group"
        :aria-label="$t('cases.case', { name: one.name })"
      >
        <b>{{ $t("cases.case", { name: one.name }) }}</b>
        <div class="actions">
          <label v-if="material.isTeachersCopy">
            <input
              type="checkbox"
              :checked="one.isHidden"
              @change="caseEditor.toggleHidden(index)"
            />
            {{ $t("cases.hidden") }}
          </label>
          <button
            v-if="!material.isStudentsCopy"
            class="quiet push-right"
            @click="caseEditor.remove(index)"
          >
            {{ $t("cases.remove") }}
          </button>
        </div>
        <label v-for="field in ['input', 'expected'] as const" :key="field">
          {{ $t(`cases.${field}`) }}
          <CodeArea
            :model-value="one[field]"
            :label="$t(`cases.${field}`)"
            :readonly="material.isStudentsCopy || (field === 'expected' && material.isTeachersCopy)"
            @update:model-value="caseEditor.type(index, field, $event)"
          />
        </label>
        <span v-if="failed && failed.name === one.name" class="failed" role="status">
          {{ $t("assignment.failsCase", { name: one.name }) }}
        </span>
      </div>
    </div>
    <p v-if="material.isStudentsCopy">{{ $t("cases.compare") }} {{ $t(`cases.${comparison}`) }}</p>
    <div v-else class="choices">
      <button class="button" @click="add">{{ $t("cases.add") }}</button>
      <button class="button" @click="pick({ accept: '.in,.out,.ans' })">
        {{ $t("cases.choose") }}
      </button>
      <label class="push-right">
        {{ $t("cases.compare") }}
        <select v-model="comparison" class="field">
          <option v-for="each in COMPARISONS" :key="each" :value="each">
            {{ $t(`cases.${each}`) }}
          </option>
        </select>
      </label>
    </div>
    <template v-if="!material.isStudentsCopy" #aside><UndoButtons look="words" /></template>
  </ModalDialog>
</template>

<style scoped>
p {
  color: var(--dim);
}

.list {
  display: grid;
  gap: var(--inset);
  max-height: 52dvh;
  overflow-y: auto;
}

.case {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 2px var(--gap);
  overflow-wrap: anywhere;
}

.failed {
  grid-column: 1 / -1;
  color: var(--caution);
  font-size: var(--text-small);
}

.actions {
  display: flex;
  align-items: center;
}

.case > label {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  font-size: var(--text-small);
}

textarea {
  height: 8em;
}

textarea[readonly] {
  background: var(--chip);
}

.choices {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap);
}
</style>
