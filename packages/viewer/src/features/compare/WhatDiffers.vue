<script setup lang="ts">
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

// A low pane opens at the variant's own line, which is the point.
const body = useTemplateRef("body");
watch(
  [body, place],
  ([pane]) => {
    const own = pane?.querySelector<HTMLElement>(".lines > p:not(.replaced)");
    if (pane && own && own.offsetTop + own.offsetHeight > pane.clientHeight)
      pane.scrollTop = own.offsetTop;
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
      <VariantNotes has-meaning />
    </div>
  </section>
</template>

<style scoped>
.body {
  position: relative;
  padding-block: 4px 6px;
  overflow-y: auto;
}
</style>
