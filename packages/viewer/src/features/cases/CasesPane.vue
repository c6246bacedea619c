<script setup lang="ts">
import type { Verdict } from "@mazestep/repair";
import { computed } from "vue";
import { useCases } from "../../state/answers/cases";
import { useHelp } from "../../state/answers/help";
import { useHint } from "../../state/answers/hint";
import { useResults } from "../../state/answers/results";
import { useWhy } from "../../state/answers/why";
import EditCases from "./EditCases.vue";
import MarkedOutput from "./MarkedOutput.vue";

const [cases, results, hint, help] = [useCases(), useResults(), useHint(), useHelp()];
const why = useWhy();

const verdictOf = (index: number): Verdict | "unknown" =>
  results.all?.at(index)?.verdict ?? "unknown";
const causeOf = (index: number): string => results.all?.at(index)?.breach?.rule ?? verdictOf(index);
const signOf = (verdict: Verdict | "unknown"): string =>
  verdict === "unknown" ? "…" : verdict === "right" ? "✓" : "✗";

const shown = computed(() => cases.all.at(results.shownIndex));
const result = computed(() => results.all?.at(results.shownIndex));

function askForHint(): void {
  help.show("hint");
  void hint.ask();
}
</script>

<template>
  <div class="bar">
    <div class="chips">
      <button
        v-for="(one, index) in cases.all"
        :key="one.name"
        class="chip"
        :class="verdictOf(index)"
        :aria-current="index === results.shownIndex || undefined"
        :aria-label="$t('cases.run', { name: one.name, verdict: $t(`cases.${causeOf(index)}`) })"
        :title="$t('cases.run', { name: one.name, verdict: $t(`cases.${causeOf(index)}`) })"
        @click="results.pick(index)"
      >
        {{ signOf(verdictOf(index)) }} {{ one.name }}
      </button>
      <EditCases />
    </div>
    <button v-if="why.canAskOfCase" class="button" @click="why.askOfCase()">
      {{ $t("cases.why") }}
    </button>
    <button v-if="hint.canAsk && !help.isOpen" class="button" @click="askForHint">
      {{ $t("cases.hint") }}
    </button>
  </div>
  <p v-if="!result" class="placeholder">{{ $t("cases.checking") }}</p>
  <template v-else-if="shown">
    <p v-if="result.breach || !['right', 'wrong'].includes(result.verdict)" class="problem">
      {{ $t("cases.case", { name: result.name }) }}:
      {{ $t(`cases.${result.breach?.rule ?? result.verdict}`) }}
    </p>
    <div v-if="result.verdict !== 'compile-error'" class="sides">
      <MarkedOutput
        is-asked
        :label="$t('cases.printed')"
        :text="result.output"
        :word="result.difference?.printed"
        @pick="why.askOfCase"
      />
      <MarkedOutput
        :label="$t('cases.wanted')"
        :text="shown.expected"
        :word="result.difference?.expected"
      />
    </div>
  </template>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  align-items: start;
  gap: 4px;
  padding: 5px var(--inset);
  font-size: var(--text-small);
}

.chips {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 4px;
  min-width: 0;
  max-height: 4.2em;
  overflow-y: auto;
}

.button,
.chip {
  padding: 0.15em 0.6em;
}

.chip {
  max-width: 10em;
  overflow: hidden;
  border: 1px solid transparent;
  border-radius: 1em;
  background: var(--wrong-soft);
  color: var(--wrong);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.chip.right {
  background: var(--best-soft);
  color: var(--best);
}

.chip.unknown {
  background: var(--chip);
  color: var(--ink);
}

.chip[aria-current] {
  border-color: currentcolor;
  font-weight: 700;
}

.problem {
  padding-inline: var(--inset);
  font-size: var(--text-small);
}

.sides {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: var(--gap);
  min-height: 0;
  padding-left: var(--inset);
}
</style>
