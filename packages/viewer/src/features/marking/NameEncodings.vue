<script setup lang="ts">
import { CODE_PAGES } from "@mazestep/project/handed";
import { computed } from "vue";
import { useMarking } from "../../state/marking/store";

const marking = useMarking();
const codePage = computed(() => marking.sitting?.codePage);
const isAsked = computed(() => {
  const problem = marking.sitting?.state.problem;
  return !!problem && "reason" in problem && problem.reason === "name-encoding";
});
</script>

<template>
  <p v-if="marking.sitting && (isAsked || codePage)" class="choices">
    {{ codePage ? marking.teller.word("namesRead", { codePage }) : marking.teller.word("namesAs") }}
    <button
      v-for="each in CODE_PAGES.filter((other) => other !== codePage)"
      :key="each"
      class="link"
      @click="marking.start(marking.sitting.delivery, each)"
    >
      {{ each }}
    </button>
  </p>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--gap);
}
</style>
