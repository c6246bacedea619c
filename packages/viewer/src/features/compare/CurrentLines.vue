<script setup lang="ts">
// Two programs that were written apart share no lines, so each side shows where its own run stands.
import type { Site } from "@mazestep/debugger";
import { computed } from "vue";
import { useLineup } from "../../state/project/lineup";

const AROUND = [-1, 0, 1];

const { index, at } = defineProps<{ index: number; at: Site }>();

const lineup = useLineup();
const text = computed(
  () => lineup.projects.at(index)?.files.find(({ name }) => name === at.file)?.text ?? "",
);
const lines = computed(() => text.value.split(/\r\n?|\n/));
const rows = computed(() => {
  const texts = AROUND.map((offset) => lines.value[at.line - 1 + offset] ?? "");
  const indent = Math.min(...texts.map((each) => each.search(/\S/)).filter((each) => each >= 0));
  return texts.map((each, i) => ({ line: at.line + AROUND[i], text: each.slice(indent) }));
});
</script>

<template>
  <div class="lines" role="group" :aria-label="$t('compare.currentLines')">
    <p
      v-for="({ line, text: code }, i) in rows"
      :key="i"
      :class="{ current: line === at.line }"
      :title="code"
    >
      <span class="number">{{ line >= 1 && line <= lines.length ? line : "" }}</span>
      <code>{{ code }}</code>
    </p>
  </div>
</template>

<style scoped>
.lines {
  min-width: 0;
  font-size: var(--text-code);
  line-height: 1.35;
}

p {
  display: flex;
  gap: 0.6em;
  height: 1.35em;
  padding-inline: var(--inset);
}

.number {
  flex: none;
  min-width: 3ch;
  color: var(--dim);
  font-family: var(--mono);
  text-align: right;
}

code {
  overflow: hidden;
  letter-spacing: calc(var(--code-spacing) * 1em);
  text-overflow: ellipsis;
  white-space: pre;
}

.current {
  background: var(--current-soft);
  box-shadow: inset 5px 0 var(--current);
}
</style>
