<script setup lang="ts">
import type { Lead } from "@mazestep/debugger";
import type { Sentence } from "@mazestep/messages";
import { computed } from "vue";
import { t } from "../../ui/translate";
import { useWhy, type Row } from "../../state/answers/why";
import { useCode } from "../../state/editing/code";
import { usePlayback } from "../../state/playback/store";
import SentenceText from "../../widgets/SentenceText.vue";

const { row } = defineProps<{ row: Row; number: number; sentence: Sentence }>();

const [why, playback, code] = [useWhy(), usePlayback(), useCode()];

const place = computed(() => {
  const { file, line } = row.cause.at;
  return file === code.files[0].name ? t("why.place", { line }) : `${file}:${line}`;
});

const isHere = computed(() => row.cause.step === playback.run?.step);
/** The minor leads wait until their row is the one that the user is at. */
const leads = computed(() => {
  const isOpen = isHere.value || row === why.rows.at(-1);
  return row.cause.leads.filter((lead) => isOpen || !lead.isMinor || why.followed.includes(lead));
});

function labelOf({ label }: Lead): string {
  if (typeof label === "string") return t(`why.${label}`);
  if ("line" in label) return t("why.line", label);
  return t("why.about", { what: `${label.name} = ${label.value}` });
}
</script>

<template>
  <li :class="{ here: isHere }">
    <button class="hop" :aria-current="isHere || undefined" @click="why.goTo(row.cause)">
      <b>{{ number }}</b>
      <SentenceText :sentence="sentence" />
      <span class="quiet">{{ place }}</span>
    </button>
    <div v-if="leads.length > 0" class="leads">
      <button
        v-for="lead in leads"
        :key="lead.query"
        class="button"
        :class="{ minor: lead.isMinor }"
        :title="labelOf(lead)"
        :aria-pressed="why.followed[row.depth] === lead"
        @click="why.follow(row, lead)"
      >
        {{ labelOf(lead) }}
      </button>
    </div>
  </li>
</template>

<style scoped>
li:hover {
  background: var(--chip);
}

li.here {
  background: var(--current-soft);
  box-shadow: inset 3px 0 var(--ink);
}

.hop {
  display: grid;
  grid-template-columns: 1.2em minmax(0, 1fr) auto;
  align-items: baseline;
  gap: var(--gap);
  width: 100%;
  padding: 5px var(--inset);
  text-align: left;
}

b {
  color: var(--dim);
}

.leads {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  padding: 0 var(--inset) 5px calc(var(--inset) + var(--gap) + 1.2em);
}

.button {
  max-width: 100%;
  padding: 0.05em 0.5em;
  overflow: hidden;
  border-radius: 1em;
  font-size: var(--text-small);
  text-overflow: ellipsis;
}

.minor[aria-pressed="false"] {
  border-color: transparent;
  background: none;
  color: var(--dim);
}
</style>
