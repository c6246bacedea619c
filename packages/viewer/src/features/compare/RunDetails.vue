<script lang="ts">
export type Detail = "memory" | "lines" | "counts";
</script>

<script setup lang="ts">
import type { RunView } from "@mazestep/workbench";
import { useMediaQuery } from "@vueuse/core";
import { computed } from "vue";
import { useContrast } from "../../state/playback/contrast";
import { useAppearance } from "../../state/view/appearance";
import { pictureOf } from "../../pictures/list";
import CurrentLines from "./CurrentLines.vue";
import DifferingLines from "./DifferingLines.vue";
import VariantNotes from "./VariantNotes.vue";

const MAX_LINES = 5;
const CURRENT_LINES = 3;

const props = defineProps<{ index: number; run: RunView }>();
/** The detail to show when there is room for only one. */
const wanted = defineModel<Detail>({ required: true });

const [contrast, appearance] = [useContrast(), useAppearance()];

/** Made once, so that a step does not draw the lines again. */
const [own, other] = [computed(() => [props.index]), computed(() => [1 - props.index])];

const picture = computed(() => pictureOf(props.run.scene));

/** Both sides leave the same room for lines, so that their diagrams stand level. */
const lineCount = computed(() => {
  if (contrast.isApart) return CURRENT_LINES;
  return contrast.meaning ? MAX_LINES : Math.max(...contrast.lines.map(({ length }) => length));
});

/** A small screen scrolls instead. Two lessons have no lines to compare, and need no tabs. */
const isShort = useMediaQuery("(max-height: 700px)");
const hasTabs = computed(
  () =>
    (appearance.isPresenting || isShort.value) &&
    !appearance.isCompact &&
    lineCount.value > 0 &&
    picture.value?.Memory !== undefined,
);
/** With no other details, Present can fold the lines away, to give a tall drawing their room. */
const canFold = computed(() => appearance.isPresenting && !props.run.scene && lineCount.value > 0);
const isFolded = computed(() => canFold.value && wanted.value === "counts");
const shows = (detail: Detail): boolean =>
  hasTabs.value ? wanted.value === detail : !isFolded.value;
/** A change of one line stays in sight, in the row that the switch has on the other side. */
const hasOwnLine = computed(
  () =>
    hasTabs.value && props.index > 0 && !shows("lines") && contrast.lines[props.index].length === 1,
);
</script>

<template>
  <div class="details" :class="{ tabbed: hasTabs, tall: wanted === 'lines', left: index === 0 }">
    <div
      v-if="hasTabs && index === 0"
      class="switch"
      role="group"
      :aria-label="$t('compare.detail')"
    >
      <button
        v-for="detail in ['memory', 'lines', 'counts'] as const"
        :key="detail"
        class="quiet"
        :aria-pressed="detail === wanted"
        @click="wanted = detail"
      >
        {{ $t(`compare.${detail}Tab`) }}
      </button>
    </div>
    <button
      v-if="canFold && index > 0"
      class="quiet fold"
      :aria-pressed="!isFolded"
      @click="wanted = isFolded ? 'lines' : 'counts'"
    >
      {{ $t("compare.linesTab") }}
    </button>
    <DifferingLines v-if="hasOwnLine" class="own" :sides="own" />
    <component
      :is="picture.Counts"
      v-if="run.scene && picture?.Counts && shows('counts')"
      class="counts"
      :scene="run.scene"
    />
    <div
      v-if="lineCount > 0 && shows('lines')"
      class="code"
      :class="{ fitted: !run.scene }"
      :style="{ '--lines': Math.min(lineCount, MAX_LINES) }"
      tabindex="0"
    >
      <CurrentLines v-if="contrast.isApart" :index="index" :at="run.at" />
      <template v-else>
        <DifferingLines :sides="own" />
        <DifferingLines v-if="!run.scene" class="other" :sides="other" />
        <VariantNotes v-if="index > 0" :has-meaning="!appearance.isPresenting" />
      </template>
    </div>
    <div v-if="run.scene && picture?.Memory && shows('memory')" class="memory">
      <component :is="picture.Memory" :scene="run.scene" />
    </div>
  </div>
</template>

<style scoped>
.details {
  --memory: calc(9.5 * var(--text-code));
  position: relative;
  flex: none;
}

[data-presenting] .details {
  --memory: calc(8.6 * var(--text-code));
}

.tabbed {
  /* What the switch's row needs beyond the room that the picture leaves for it. */
  --clear: 1.4em;
  height: calc(var(--memory) + var(--clear));
  padding-top: var(--clear);
  border-top: 1px solid var(--line);
}

[data-presenting] .tabbed {
  --clear: 0.5em;
}

.own {
  position: absolute;
  inset: 0 0 auto;
  height: 1.35em;
  overflow: hidden;
}

/* The first line's function is named once, in the right side's code. */
.own :deep(.place),
.tabbed.left :deep(p:first-child > .place) {
  display: none;
}

.tabbed > :is(.counts, .code) {
  position: absolute;
  inset: 1.4em 0 0;
  height: auto;
}

[data-presenting] .tabbed.tall {
  height: calc(10.2 * var(--text-code));
}

.tabbed:not(.left) > .code {
  top: 0;
}

.switch {
  position: absolute;
  top: 0;
  left: var(--inset);
  z-index: 1;
  display: flex;
  gap: 1em;
}

.fold {
  position: absolute;
  right: var(--inset);
  bottom: calc(100% + 4px);
}

.counts {
  padding: 0 var(--inset) 3px;
}

.code {
  height: calc(var(--lines) * 1.35 * var(--text-code) + 8px);
  padding-block: 3px;
  overflow-y: auto;
  background: var(--page);
  font-size: var(--text-small);
}

/* The other side's lines lie unseen behind these, so both are as high however they wrap. */
.fitted {
  display: grid;
  height: auto;
  max-height: 22dvh;
}

.fitted > .lines {
  grid-area: 1 / 1;
}

.other {
  visibility: hidden;
}

[data-compact] .code {
  height: auto;
}

.memory {
  height: var(--memory);
}
</style>
