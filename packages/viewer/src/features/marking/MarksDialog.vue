<script setup lang="ts">
import { asText } from "@mazestep/messages";
import { ENCODINGS } from "@mazestep/project";
import { computed, ref, watch } from "vue";
import { useMarking } from "../../state/marking/store";
import { chosenFiles } from "../../state/programs/arrivals";
import { useDesk } from "../../state/marking/desk";
import { download } from "../../ui/controls/download";
import ModalDialog from "../../ui/controls/ModalDialog.vue";
import MarksTable from "./MarksTable.vue";
import { useFilePicker } from "../../ui/controls/file-picker";
import NameEncodings from "./NameEncodings.vue";

const [desk, marking] = [useDesk(), useMarking()];
const teller = computed(() => marking.teller);
const state = computed(() => marking.sitting?.state);

const pick = useFilePicker((files) => desk.mark(chosenFiles(files)));

const wantsAnother = ref(false);
watch(state, () => (wantsAnother.value = false));
const isChoosing = computed(() => !state.value || !!state.value.problem || wantsAnother.value);

const problem = computed(() => {
  const found = state.value?.problem;
  if (!found) return null;
  if ("reason" in found) return asText(teller.value.unreadable(found));
  return `${teller.value.word("flawed")} ${asText(teller.value.cause(found.flawed))}`;
});

/** Rows would jump from group to group while they come in. */
const hasTable = computed(
  () => !isChoosing.value && marking.marks.length > 0 && state.value?.progress?.job !== "marking",
);
const isWhole = computed(
  () => hasTable.value && marking.marks.length === state.value?.students.length,
);

const summary = computed(() => {
  const [done, count] = [marking.marks.length, state.value?.students.length ?? 0];
  if (!isWhole.value)
    return state.value?.isStopped ? teller.value.word("cancelled", { done, count }) : "";
  const right = marking.groups.find(({ kind }) => kind === "right")?.marks.length ?? 0;
  return teller.value.word("summary", { right, count });
});

const misread = computed(
  () => marking.marks.filter(({ problem }) => problem?.reason === "encoding").length,
);

const isSaving = ref(false);
const saving = computed(() =>
  isSaving.value ? "saveSoon" : state.value?.isStopped ? "saveEarly" : "save",
);

async function save(): Promise<void> {
  if (isSaving.value) return;
  isSaving.value = true;
  const text = await marking.csv();
  isSaving.value = false;
  if (text !== null) download(`${marking.className}.csv`, text);
}
</script>

<template>
  <ModalDialog
    :title="isChoosing ? teller.word('choose') : teller.word('title', { name: marking.className })"
    :width="hasTable ? 1100 : 480"
    @close="desk.isOpen = false"
  >
    <div v-if="isChoosing" class="body">
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <NameEncodings v-if="!wantsAnother" />
      <p>{{ teller.word("chooseIntro") }}</p>
      <div class="line">
        <button class="button" @click="pick()">
          {{ teller.word("chooseZip") }}
        </button>
        <button class="button" @click="pick({ directory: true })">
          {{ teller.word("chooseFolder") }}
        </button>
      </div>
    </div>
    <div v-else-if="marking.sitting && state" class="body" :class="{ wide: hasTable }">
      <div class="line status">
        <p role="status">{{ summary }}</p>
        <template v-if="state.progress">
          <label :class="{ 'push-right': hasTable }">
            {{ teller.word(state.progress.job, { ...state.progress }) }}
            <progress :value="state.progress.done" :max="state.progress.count" />
          </label>
          <button class="button" @click="marking.sitting.stop()">
            {{ teller.word("cancel") }}
          </button>
        </template>
        <button v-else-if="state.isStopped" class="button" @click="marking.sitting.run()">
          {{ teller.word(isWhole ? "resumeHints" : "resume") }}
        </button>
      </div>
      <template v-if="hasTable">
        <div v-if="marking.isOutdated" class="line caution">
          {{ teller.word("changed") }}
          <button
            class="link"
            @click="marking.start(marking.sitting.delivery, marking.sitting.codePage)"
          >
            {{ teller.word("again") }}
          </button>
        </div>
        <div
          v-if="misread > 0 || state.encoding !== ENCODINGS[0]"
          class="line"
          :class="{ caution: misread > 0 }"
        >
          {{
            teller.word(misread > 0 ? "misread" : "reread", {
              count: misread,
              encoding: state.encoding,
            })
          }}
          <template v-for="each in ENCODINGS.slice(1)" :key="each">
            <button
              v-if="each !== state.encoding"
              class="link"
              @click="marking.sitting.readAs(each)"
            >
              {{ each }}
            </button>
          </template>
        </div>
        <NameEncodings />
        <p v-if="marking.sitting.delivery.lacksEmptyFolders" class="caution">
          {{ teller.word("chosenFolder") }}
        </p>
        <MarksTable />
      </template>
    </div>
    <template v-if="hasTable" #aside>
      <button class="button" @click="wantsAnother = true">{{ teller.word("another") }}</button>
    </template>
    <template v-if="isWhole" #buttons>
      <button class="button primary" @click="save">{{ teller.word(saving) }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.body {
  display: flex;
  flex-direction: column;
  gap: var(--gap);
}

.wide {
  height: calc(100dvh - 150px);
  min-height: 240px;
}

.line,
label {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px var(--gap);
}

.status {
  min-height: 2.4em;
}

.body:not(.wide) :is(label, progress) {
  flex: 1;
}

progress {
  accent-color: var(--path);
}

.caution {
  color: var(--caution);
}
</style>
