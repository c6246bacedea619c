<script setup lang="ts">
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef, watch } from "vue";
import { useContrast } from "../../state/playback/contrast";
import DifferingLines from "./DifferingLines.vue";
import VariantNotes from "./VariantNotes.vue";

const contrast = useContrast();

/** The function that holds the first line. */
const place = computed(() => {
  const [base, variant] = contrast.lines.map((lines) => lines.at(0)?.hunk ?? Infinity);
  return contrast.found?.functions[base <= variant ? 0 : 1].at(0) ?? null;
});

// If the variant's own lines do not all fit, the pane opens at the first that is in a function.
const body = useTemplateRef("body");
watch(
  [body, useElementSize(body).width, () => contrast.found],
  ([pane]) => {
    const own = [...(pane?.querySelectorAll<HTMLElement>(".lines > p:not(.replaced)") ?? [])];
    const last = own.at(-1);
    if (pane && last && last.offsetTop + last.offsetHeight > pane.clientHeight)
      pane.scrollTop = (own.find((line) => line.matches(".inside")) ?? own[0]).offsetTop;
  },
  { flush: "post" },
);
</script>

<template>
  <section v-if="contrast.pair" class="pane" :aria-label="$t('compare.differs')">
    <div class="pane-heading">
      <h2>{{ $t("compare.differs") }}</h2>
      <span v-if="place" class="quiet">{{ $t("compare.within", { place: `${place}()` }) }}</span>
    </div>
    <div ref="body" class="body" tabindex="0">
      <DifferingLines :sides="[0, 1]" :first-place="place" />
      <p v-if="contrast.lines.flat().length === 0" class="placeholder">
        {{ $t("compare.sameLines") }}
      </p>
    </div>
    <VariantNotes class="meaning" has-meaning />
  </section>
</template>

<style scoped>
/* The sentence stays under the lines as they scroll. On a very low screen the lines come first. */
.pane {
  overflow-y: auto;
}

.body {
  position: relative;
  min-height: 2.8em;
  padding-top: 4px;
  overflow-y: auto;
}

.meaning {
  flex: none;
  padding-bottom: 6px;
}
</style>
