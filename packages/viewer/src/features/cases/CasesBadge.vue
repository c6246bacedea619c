<script setup lang="ts">
import { computed } from "vue";
import { t } from "../../ui/translate";
import { useCases } from "../../state/answers/cases";
import { useHelp } from "../../state/answers/help";
import { useResults } from "../../state/answers/results";

const [cases, results, help] = [useCases(), useResults(), useHelp()];

const text = computed(() => {
  const [total, failing] = [cases.all.length, results.failing.length];
  if (!results.all) return t("cases.checking");
  if (failing === 0) return `✓ ${t("cases.allPass", total)}`;
  const [{ verdict, breach }] = results.failing;
  if (breach && total === 1) return `✗ ${t(`cases.${breach.rule}`)}`;
  if (verdict === "wrong" && total === 1) return `✗ ${t("cases.oneFails")}`;
  if (verdict === "compile-error" || total === 1) return `✗ ${t(`cases.${verdict}`)}`;
  return `✗ ${t("cases.someFail", { failing, total }, failing)}`;
});
</script>

<template>
  <button
    :class="results.all && (results.failing.length > 0 ? 'fails' : 'passes')"
    aria-live="polite"
    @click="help.showCases"
  >
    {{ text }}
  </button>
</template>

<style scoped>
button {
  padding: 0.2em 0.8em;
  border-radius: 1em;
  background: var(--chip);
  font-size: var(--text-small);
  font-weight: 600;
}

.fails {
  background: var(--wrong-soft);
  color: var(--wrong);
}

.passes {
  background: var(--best-soft);
  color: var(--best);
}
</style>
