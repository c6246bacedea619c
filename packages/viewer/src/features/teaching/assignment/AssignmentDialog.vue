<script setup lang="ts">
import type { Assignment } from "@mazestep/lessons";
import { HINT_LIMITS } from "@mazestep/project";
import { computed, type WritableComputedRef } from "vue";
import { useCases } from "../../../state/answers/cases";
import { useAuthoring } from "../../../state/assignment/authoring";
import { usePreferences } from "../../../state/view/preferences";
import UndoButtons from "../../../widgets/UndoButtons.vue";
import ModalDialog from "../../../ui/controls/ModalDialog.vue";
import { useCaseEditor } from "../../../state/answers/case-editor";

const { assignment } = defineProps<{ assignment: Assignment }>();
const [authoring, cases, preferences] = [useAuthoring(), useCases(), usePreferences()];
const caseEditor = useCaseEditor();

const field = <Value,>(get: () => Value, set: (value: Value) => void): WritableComputedRef<Value> =>
  computed({ get, set });

const [task, advice] = (["task", "advice"] as const).map((name) =>
  field(
    () => preferences.inLanguage(assignment[name] ?? ""),
    (text) => authoring.type(name, text),
  ),
);
const start = field(() => assignment.start?.kind ?? "blank", authoring.startFrom);
const hints = field(() => assignment.hints, authoring.allowHints);
const forbidsLeaks = field(
  () => assignment.rules.forbidsLeaks ?? false,
  (isOn) => authoring.setRules({ forbidsLeaks: isOn || undefined }),
);
const mustRecurse = field(
  () => assignment.rules.recursesIn !== undefined,
  authoring.demandRecursion,
);
const recursesIn = field(
  () => assignment.rules.recursesIn,
  (name) => authoring.setRules({ recursesIn: name }),
);

function editCases(): void {
  authoring.isEditing = false;
  caseEditor.open();
}
</script>

<template>
  <ModalDialog :title="$t('assignment.title')" :width="620" @close="authoring.isEditing = false">
    <label class="part">
      <b>{{ $t("assignment.task") }}</b>
      <textarea v-model="task" class="field" rows="3" :placeholder="$t('assignment.taskHint')" />
    </label>
    <div class="part" role="group" :aria-label="$t('assignment.start')">
      <b>{{ $t("assignment.start") }}</b>
      <label
        ><input v-model="start" type="radio" value="blank" /> {{ $t("assignment.blank") }}</label
      >
      <div v-if="start === 'blank'" class="row inner functions">
        <label v-for="name in authoring.functions" :key="name">
          <input
            type="checkbox"
            :checked="authoring.blanks.includes(name)"
            @change="authoring.toggleBlank(name)"
          />
          <code>{{ name }}</code>
        </label>
      </div>
      <p v-if="start === 'blank'" class="inner note">{{ $t("assignment.blankHint") }}</p>
      <label><input v-model="start" type="radio" value="bug" /> {{ $t("assignment.bug") }}</label>
      <p v-if="start === 'bug'" class="inner note">{{ $t("assignment.bugHint") }}</p>
    </div>
    <div class="part" role="group" :aria-label="$t('assignment.rules')">
      <b>{{ $t("assignment.rules") }}</b>
      <label><input v-model="forbidsLeaks" type="checkbox" /> {{ $t("assignment.noLeak") }}</label>
      <div class="row">
        <label
          ><input v-model="mustRecurse" type="checkbox" /> {{ $t("assignment.recurse") }}</label
        >
        <select
          v-if="mustRecurse"
          v-model="recursesIn"
          class="field"
          :aria-label="$t('assignment.where')"
        >
          <option v-for="name in authoring.functions" :key="name" :value="name">
            {{ $t(name === "main" ? "assignment.anywhere" : "assignment.in", { name }) }}
          </option>
        </select>
      </div>
    </div>
    <div class="part" role="group" :aria-label="$t('assignment.help')">
      <b>{{ $t("assignment.help") }}</b>
      <label class="row">
        {{ $t("assignment.hints") }}
        <select v-model="hints" class="field">
          <option v-for="each in HINT_LIMITS" :key="each" :value="each">
            {{ $t(`assignment.hints-${each}`) }}
          </option>
        </select>
      </label>
      <input
        v-model="advice"
        class="field"
        :aria-label="$t('assignment.advice')"
        :placeholder="$t('assignment.adviceHint')"
      />
    </div>
    <template #aside>
      <UndoButtons look="words" />
      <button class="quiet" @click="authoring.remove(cases.all)">
        {{ $t("assignment.remove") }}
      </button>
    </template>
    <template #buttons>
      <button class="button primary" @click="editCases">{{ $t("assignment.toCases") }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.part {
  display: grid;
  gap: 4px;
}

.row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px var(--inset);
}

.inner {
  padding-left: 1.5em;
}

.functions {
  max-height: 6em;
  overflow-y: auto;
}

.note {
  color: var(--dim);
  font-size: var(--text-small);
}

textarea {
  font: inherit;
  resize: none;
}
</style>
