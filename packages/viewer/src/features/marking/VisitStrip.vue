<script setup lang="ts">
import type { CaseMark, Mark } from "@mazestep/project/marking";
import { useMarking } from "../../state/marking/store";
import SentenceText from "../../widgets/SentenceText.vue";
import { useVisit } from "../../state/marking/visit";

defineProps<{ mark: Mark; cell: CaseMark }>();
const [marking, visit] = [useMarking(), useVisit()];
</script>

<template>
  <section :aria-label="mark.name">
    <button class="button primary" @click="visit.backToTable">
      {{ marking.teller.word("back") }}
    </button>
    <p>
      <b>{{ mark.name }}</b> ·
      <SentenceText
        :sentence="
          cell.verdict === 'compile-error'
            ? marking.teller.cause(mark)
            : marking.teller.failure(cell)
        "
      />
    </p>
    <p class="aside">{{ marking.teller.word("visiting") }}</p>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px var(--inset);
  margin-top: var(--gap);
  padding: 4px var(--inset) 4px var(--gap);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--pane);
}

p:first-of-type {
  flex: 1 1 18em;
}

.aside {
  color: var(--dim);
  font-size: var(--text-small);
}
</style>
