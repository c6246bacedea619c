<script setup lang="ts">
import type { Entry, History, Subject } from "@mazestep/debugger";
import { computed, ref, useTemplateRef, watch } from "vue";
import { useCode } from "../../state/editing/code";
import { useMarks } from "../../state/debugging/marks";
import { useDebugger } from "../../state/debugging/store";
import { isSameSubject, nameOf } from "../../state/debugging/subject";
import { useQuery } from "../../state/playback/query";
import { useDriver } from "../../state/playback/driver";
import { usePlayback } from "../../state/playback/store";
import { useTeaching } from "../../state/teaching/store";
import { useValueHistory } from "../../state/debugging/value-history";

const { subject } = defineProps<{ subject: Subject }>();
const [playback, store, marks] = [usePlayback(), useValueHistory(), useMarks()];
const [debug, driver] = [useDebugger(), useDriver()];
const [code, teaching] = [useCode(), useTeaching()];

/** The step that the list is centred on. It does not follow the run, so the rows stay where they are. */
const anchor = ref<number | null>(null);
let known: { question: string; answer: History | "missing" } | null = null;
const answer = useQuery<History | "missing" | null>(async (engine) => {
  const question = `${driver.openings} ${anchor.value}`;
  if (known?.question === question) return known.answer;
  const found = await engine.inspector.history(subject, anchor.value);
  known = found && { question, answer: found };
  return found;
}, null);
const history = computed(() => (answer.value === "missing" ? null : answer.value));

const now = computed(() => playback.run?.step ?? 0);
const entries = computed(() =>
  (history.value?.entries ?? []).filter(({ step }) => !teaching.isPredicting || step <= now.value),
);
const latest = computed(() => entries.value.filter(({ step }) => step <= now.value).at(-1));

const others = computed(() => {
  const all = [...store.related, ...(history.value?.pointers ?? [])];
  return all.filter(
    (each) =>
      !isSameSubject(each, subject) && all.find((other) => isSameSubject(other, each)) === each,
  );
});

function turnTo(next: Subject): void {
  store.open([next, ...others.value, subject]);
}

function toggleGuard(): void {
  marks.toggleGuard(subject);
  debug.isOpen = true;
}

function sourceOf({ at }: Entry): string {
  const text = code.files.find(({ name }) => name === at.file)?.text ?? "";
  return (
    text
      .split("\n", at.line)
      [at.line - 1]?.replace(/\/\/.*/, "")
      .trim() ?? ""
  );
}

const list = useTemplateRef("list");
watch(
  [latest, anchor],
  () => list.value?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }),
  { flush: "post" },
);
</script>

<template>
  <div class="subject">
    <code>{{ nameOf(subject) }}</code>
    <label>
      <input
        type="checkbox"
        :checked="marks.current.guarded.some((each) => isSameSubject(each, subject))"
        @change="toggleGuard"
      />
      {{ $t("history.guard") }}
    </label>
    <p v-if="others.length > 0" class="others">
      {{ $t("history.also") }}
      <button v-for="each in others" :key="nameOf(each)" class="link" @click="turnTo(each)">
        <code>{{ nameOf(each) }}</code>
      </button>
    </p>
  </div>
  <p v-if="!history && playback.run" class="placeholder">
    {{ $t(answer ? "history.missing" : "history.searching") }}
  </p>
  <div v-else-if="history" ref="list" class="entries">
    <button v-if="history.hasEarlier" class="link more" @click="anchor = entries[0].step">
      {{ $t("history.earlier") }}
    </button>
    <button v-else-if="history.movedFrom" class="link more" @click="turnTo(history.movedFrom)">
      {{ $t("history.moved") }}
    </button>
    <ol :aria-label="$t('history.writes')">
      <li v-for="entry in entries" :key="entry.step">
        <button
          :class="{ future: entry.step > now }"
          :aria-current="entry === latest || undefined"
          :title="`${entry.call}  ${entry.at.file}:${entry.at.line}`"
          @click="debug.seek(entry.step)"
        >
          <code class="value">{{ entry.value }}</code>
          <span class="when">{{
            entry.move === null
              ? $t("debugging.step", { step: entry.step.toLocaleString("en") })
              : $t("debugging.move", { move: entry.move.toLocaleString("en") })
          }}</span>
          <code v-if="entry.kind === 'write'" class="how">{{ sourceOf(entry) }}</code>
          <span v-else class="how">{{ $t(`history.${entry.kind}`, { call: entry.call }) }}</span>
        </button>
      </li>
    </ol>
    <button
      v-if="history.hasLater && !teaching.isPredicting"
      class="link more"
      @click="anchor = entries[entries.length - 1].step"
    >
      {{ $t("history.later") }}
    </button>
  </div>
</template>

<style scoped>
.subject {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 2px var(--gap);
  padding: 5px var(--inset);
  border-bottom: 1px solid var(--line);
  font-size: var(--text-small);
  overflow-wrap: anywhere;
}

.subject > code {
  font-weight: 700;
}

label {
  display: flex;
  align-items: center;
  gap: 0.3em;
}

input {
  margin: 0;
}

.others {
  display: flex;
  flex-basis: 100%;
  flex-wrap: wrap;
  gap: 0 0.7em;
  color: var(--dim);
}

.entries {
  overflow-y: auto;
  font-size: var(--text-small);
}

ol {
  list-style: none;
}

.more {
  padding: 4px var(--inset);
  text-align: left;
}

li button {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0 var(--gap);
  width: 100%;
  padding: 3px var(--inset);
  text-align: left;
  white-space: nowrap;
}

li button:hover {
  background: var(--chip);
}

li [aria-current] {
  background: var(--current-soft);
  box-shadow: inset 3px 0 var(--ink);
}

.value,
.how {
  overflow: hidden;
  text-overflow: ellipsis;
}

.value {
  font-weight: 700;
}

.future .value {
  color: var(--dim);
  font-weight: 400;
}

.when,
.how {
  color: var(--dim);
}

.how {
  grid-column: span 2;
  font-size: var(--text-code);
}
</style>
