<script setup lang="ts">
import type { Strip, Subject } from "@mazestep/debugger";
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import { cellsThatFit } from "../../pictures/viewport/strips";
import { useOpenedValues } from "../../state/debugging/opened-values";
import { nameOf } from "../../state/debugging/subject";
import { useValueHistory } from "../../state/debugging/value-history";

const { strip, subject, columns } = defineProps<{
  strip: Strip;
  subject: Subject;
  columns: number;
}>();
const [history, opened] = [useValueHistory(), useOpenedValues()];

const { width } = useElementSize(useTemplateRef("room"));
const { width: character } = useElementSize(useTemplateRef("ruler"));
const shown = computed(() => cellsThatFit(strip, columns, width.value / (character.value || 1)));
const subjectAt = (i: number): Subject => ({
  ...subject,
  path: [...subject.path, strip.first + i],
});
const scrollBy = (change: number): void => opened.scrollBy(strip, shown.value, change);
</script>

<template>
  <span
    ref="room"
    class="strip"
    @wheel.passive="$event.deltaX && scrollBy(Math.sign($event.deltaX))"
  >
    <span ref="ruler" class="ruler" />
    <span
      v-if="strip.first > 0"
      class="arrow"
      :title="$t('values.earlier')"
      @click="scrollBy(-shown)"
      >‹{{ strip.first }}</span
    >
    <span
      v-for="({ text, isChanged }, i) in strip.cells.slice(0, shown)"
      :key="i"
      class="cell"
      :class="{ changed: isChanged }"
      :style="{ width: `${columns + 1}ch` }"
      :title="`${nameOf(subjectAt(i))} = ${text}\n${$t('values.whoWrote')}`"
      @click="history.open([subjectAt(i)])"
      >{{ text }}</span
    >
    <span
      v-if="strip.first + shown < strip.total"
      class="arrow"
      :title="
        $t('values.later', { count: (strip.total - strip.first - shown).toLocaleString('en') })
      "
      @click="scrollBy(shown)"
      >›</span
    >
  </span>
</template>

<style scoped>
.strip {
  position: relative;
  display: flex;
  flex: 1;
  min-width: 0;
}

.ruler {
  position: absolute;
  width: 1ch;
}

.cell,
.arrow {
  flex: none;
  cursor: pointer;
}

.cell {
  overflow: hidden;
  background: var(--open);
  box-shadow: inset 0 0 0 1px var(--pane);
  color: var(--path);
  text-align: center;
  text-overflow: ellipsis;
}

.changed {
  background: var(--current);
  color: var(--on-current);
  font-weight: 700;
}

.arrow {
  padding-inline: 0.5ch;
  color: var(--dim);
  font-weight: 700;
}

.cell:hover,
.arrow:hover {
  text-decoration: underline;
}
</style>
