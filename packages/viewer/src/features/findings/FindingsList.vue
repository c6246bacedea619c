<script setup lang="ts">
import type { Finding } from "@mazestep/debugger";
import SentenceText from "../../widgets/SentenceText.vue";
import { placeLink } from "../../widgets/place-link";
import { usePreferences } from "../../state/view/preferences";
import { useAbsence, useFindings } from "../../state/debugging/findings";

const [findings, absence] = [useFindings(), useAbsence()];
const preferences = usePreferences();
const stepOf = (finding: Finding): number | undefined =>
  "step" in finding ? finding.step : undefined;
</script>

<template>
  <ul v-if="findings.length > 0" tabindex="0" :aria-label="$t('findings.title')">
    <li v-for="(finding, index) in findings" :key="index" :class="finding.severity">
      <b>{{ $t(`findings.${finding.severity}`) }}</b>
      <SentenceText
        :sentence="[
          ...placeLink(finding.at, stepOf(finding)),
          ...preferences.voice.finding(finding),
        ]"
      />
    </li>
  </ul>
  <p v-else class="placeholder">{{ $t(`findings.${absence}`) }}</p>
</template>

<style scoped>
ul {
  overflow: auto;
  font-size: var(--text-small);
}

li {
  padding: var(--gap) var(--inset);
}

b {
  margin-right: 0.4em;
  color: var(--caution);
}

.error b {
  color: var(--wrong);
}
</style>
