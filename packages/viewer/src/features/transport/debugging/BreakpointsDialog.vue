<script setup lang="ts">
import type { Breakpoint, Standing } from "@mazestep/debugger";
import { END } from "@mazestep/debugger/plain";
import { asText } from "@mazestep/messages";
import { t } from "../../../ui/translate";
import ModalDialog from "../../../ui/controls/ModalDialog.vue";
import UndoButtons from "../../../widgets/UndoButtons.vue";
import { useQuery } from "../../../state/playback/query";
import { usePlayback } from "../../../state/playback/store";
import { usePreferences } from "../../../state/view/preferences";
import { useBookmarks } from "../../../state/debugging/bookmarks";
import { useMarks } from "../../../state/debugging/marks";
import { nameOf } from "../../../state/debugging/subject";

const [marks, playback, preferences] = [useMarks(), usePlayback(), usePreferences()];
const located = useBookmarks();
const standings = useQuery<Standing[]>(
  (engine) => engine.inspector.standings(marks.current.breakpoints),
  [],
);

const typed = (event: Event): string => (event.target as HTMLInputElement).value;

function hitIn(event: Event): number | null {
  const hit = Math.floor(Number(typed(event)));
  return hit >= 1 && Number.isSafeInteger(hit) ? hit : null;
}

function changeBreakpoint(index: number, parts: Partial<Breakpoint>): void {
  marks.change({
    breakpoints: marks.current.breakpoints.map((each, i) =>
      i === index ? { ...each, ...parts } : each,
    ),
  });
}

function rename(index: number, name: string): void {
  marks.change({
    bookmarks: marks.current.bookmarks.map((each, i) => (i === index ? { ...each, name } : each)),
  });
}

function placeOf(index: number): string {
  const found = located.value.at(index);
  if (!found) return "";
  if (found.position.move === END.move) return t("transport.end");
  return playback.run?.scene
    ? t("debugging.move", { move: found.at })
    : t("debugging.step", { step: found.step });
}

function complaintOf(standing: Standing | undefined): string | null {
  if (standing?.mistake) return asText(preferences.voice.finding(standing.mistake));
  return standing?.hasCode === false ? t("debugging.noCode") : null;
}
</script>

<template>
  <ModalDialog :title="t('debugging.breakpoints')">
    <div class="marks">
      <p v-if="marks.current.breakpoints.length === 0" class="hint">
        {{ t("debugging.noBreakpoints") }}
      </p>
      <template
        v-for="(breakpoint, index) in marks.current.breakpoints"
        :key="`${breakpoint.file}:${breakpoint.line}`"
      >
        <code>{{ breakpoint.file }}:{{ breakpoint.line }}</code>
        <input
          class="field condition"
          :value="breakpoint.condition"
          :aria-label="t('debugging.condition')"
          :placeholder="t('debugging.conditionExample')"
          spellcheck="false"
          @input="changeBreakpoint(index, { condition: typed($event) })"
        />
        <input
          class="field"
          type="number"
          min="1"
          :value="breakpoint.hit"
          :aria-label="t('debugging.hit')"
          :placeholder="t('debugging.hit')"
          :title="t('debugging.hitHint')"
          @input="changeBreakpoint(index, { hit: hitIn($event) })"
        />
        <button class="button" @click="marks.toggleBreakpoint(breakpoint)">
          {{ t("debugging.remove") }}
        </button>
        <p v-if="complaintOf(standings[index])" class="complaint" role="status">
          {{ complaintOf(standings[index]) }}
        </p>
      </template>

      <h3>{{ t("debugging.guarded") }}</h3>
      <p v-if="marks.current.guarded.length === 0" class="hint">{{ t("debugging.noGuarded") }}</p>
      <template v-for="(subject, index) in marks.current.guarded" :key="index">
        <code class="subject">{{ nameOf(subject) }}</code>
        <button class="button" @click="marks.toggleGuard(subject)">
          {{ t("debugging.remove") }}
        </button>
      </template>

      <h3 v-if="marks.current.bookmarks.length > 0">{{ t("debugging.bookmarks") }}</h3>
      <template v-for="(bookmark, index) in marks.current.bookmarks" :key="index">
        <span>{{ placeOf(index) }}</span>
        <input
          class="field name"
          :value="bookmark.name"
          :aria-label="t('debugging.bookmarkName')"
          :placeholder="t('debugging.bookmarkName')"
          @input="rename(index, typed($event))"
        />
        <button class="button" @click="marks.toggleBookmark(bookmark.position)">
          {{ t("debugging.remove") }}
        </button>
      </template>
    </div>
    <template #aside><UndoButtons look="words" /></template>
  </ModalDialog>
</template>

<style scoped>
.marks {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) 7.5em auto;
  align-items: center;
  gap: var(--gap);
  width: min(42em, 100vw - 60px);
}

h3,
p {
  grid-column: 1 / -1;
}

h3 {
  margin-top: var(--gap);
}

.condition {
  font-family: var(--mono);
}

.subject {
  grid-column: span 3;
}

.name {
  grid-column: span 2;
}

.hint {
  color: var(--dim);
}

.complaint {
  color: var(--wrong);
  font-size: var(--text-small);
}
</style>
