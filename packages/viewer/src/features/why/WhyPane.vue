<script setup lang="ts">
import { createReasoner } from "@mazestep/messages/causes";
import { computed, useTemplateRef, watch } from "vue";
import { t } from "../../ui/translate";
import { useHelp } from "../../state/answers/help";
import { useWhy } from "../../state/answers/why";
import { useDebugger } from "../../state/debugging/store";
import { useCode } from "../../state/editing/code";
import { usePlayback } from "../../state/playback/store";
import { usePreferences } from "../../state/view/preferences";
import CauseRow from "./CauseRow.vue";

const [why, help, debug] = [useWhy(), useHelp(), useDebugger()];
const [playback, code, preferences] = [usePlayback(), useCode(), usePreferences()];
const tell = computed(() => createReasoner(preferences.language));

const title = computed(() => {
  const { question } = why;
  if (!question) return t("why.title");
  if ("word" in question) return t("why.about", { what: question.word.trim() || "␣" });
  if (question.kind === "value") return t("why.value", { name: question.name });
  return question.kind === "line" ? t("why.line", { ...question.line }) : t(`why.${question.kind}`);
});

const call = computed(
  () => code.pickedCall ?? playback.run?.calls.find(({ depth }) => depth === playback.depth),
);
const step = computed(() => playback.run?.step ?? 1);

/** The first of the rows that a lead has added comes into view. */
const list = useTemplateRef("list");
watch(
  () => why.rows,
  (rows) => {
    const first = rows.findIndex(({ depth }) => depth === why.followed.length);
    for (const index of first > 0 ? [rows.length - 1, first] : [first])
      list.value?.children[index]?.scrollIntoView({ block: "nearest" });
  },
  { flush: "post" },
);
</script>

<template>
  <section class="pane" :aria-label="t('why.title')">
    <div class="pane-heading">
      <h2>{{ title }}</h2>
      <span class="quiet goes">{{ why.rows.length > 0 ? t("why.goes") : "" }}</span>
      <button class="quiet" :aria-label="t('why.close')" @click="help.isOpen = false">✕</button>
    </div>
    <div class="causes" aria-live="polite">
      <ol v-if="why.rows.length > 0" ref="list" :aria-label="t('why.causes')">
        <CauseRow
          v-for="(row, index) in why.rows"
          :key="index"
          :row="row"
          :number="index + 1"
          :sentence="tell(row.cause.reason)"
        />
      </ol>
      <p v-if="why.isLooking" class="placeholder">{{ t("why.looking") }}</p>
      <p v-else-if="why.rows.length === 0" class="placeholder">
        {{ t(why.question ? "why.nothing" : "why.intro") }}
      </p>
    </div>
    <div v-if="playback.run" class="others">
      <button
        v-if="debug.cursor"
        class="link"
        @click="why.ask({ kind: 'line', line: debug.cursor, step })"
      >
        {{ t("why.line", { line: debug.cursor.line }) }}
      </button>
      <span v-else>{{ t("why.anyLine") }}</span>
      <button
        v-if="call && call.depth > 1"
        class="link"
        @click="why.ask({ kind: 'call', depth: call.depth, step })"
      >
        {{ t("why.callOf", { name: call.name }) }}
      </button>
    </div>
  </section>
</template>

<style scoped>
h2,
.goes {
  overflow: hidden;
  text-overflow: ellipsis;
}

.goes {
  flex: 1 1 0;
  text-align: right;
}

.causes {
  flex: 1;
  overflow-y: auto;
}

ol {
  list-style: none;
}

.others {
  display: grid;
  justify-items: start;
  gap: 2px;
  padding: 4px var(--inset);
  border-top: 1px solid var(--line);
  color: var(--dim);
  font-size: var(--text-small);
}

.link {
  text-align: left;
}
</style>
