<script lang="ts">
export type Detail = "memory" | "lines" | "counts";
</script>

<script setup lang="ts">
import { translateComments } from "@mazestep/lessons";
import type { Side } from "@mazestep/project";
import type { RunView } from "@mazestep/workbench";
import { computed } from "vue";
import { lessonOf, variantOf } from "../../state/project/sides";
import { usePreferences } from "../../state/view/preferences";
import { useAppearance } from "../../state/view/appearance";
import type { SourceLine } from "./differing-lines";
import { pictureOf } from "../../pictures/list";

const MAX_LINES = 5;

/** Both sides leave room for `lineCount` lines, so that their diagrams stand level. */
const props = defineProps<{
  side: Side;
  run: RunView;
  lines: readonly SourceLine[];
  lineCount: number;
  hasSwitch: boolean;
}>();
/** The detail to show when there is room for only one. */
const wanted = defineModel<Detail>({ required: true });

const [preferences, appearance] = [usePreferences(), useAppearance()];

const picture = computed(() => pictureOf(props.run.scene));

/** Two lessons have no lines to compare, and are told apart by their counts. */
const details = computed((): Detail[] =>
  props.lineCount > 0 ? ["memory", "lines", "counts"] : ["memory"],
);
const translated = computed(() =>
  props.lines.map((each) => ({
    ...each,
    text: translateComments(lessonOf(props.side), each.text, preferences.language),
  })),
);
const chosen = computed(() => (details.value.includes(wanted.value) ? wanted.value : "memory"));
const shows = (detail: Detail): boolean => !appearance.isSpare || chosen.value === detail;
const hasTabs = computed(() => appearance.isSpare && details.value.length > 1);
</script>

<template>
  <div class="details" :class="{ spare: appearance.isSpare, tabbed: hasTabs }">
    <div v-if="hasTabs && hasSwitch" class="switch" role="group" :aria-label="$t('compare.detail')">
      <button
        v-for="detail in details"
        :key="detail"
        class="quiet"
        :aria-pressed="detail === chosen"
        @click="wanted = detail"
      >
        {{ $t(`compare.${detail}Tab`) }}
      </button>
    </div>
    <component
      :is="picture.Counts"
      v-if="run.scene && picture?.Counts && (!hasTabs || shows('counts'))"
      class="counts"
      :scene="run.scene"
    />
    <div
      v-if="lineCount > 0 && shows('lines')"
      class="lines"
      :class="{ bug: variantOf(side).isBug }"
      :style="{ '--lines': Math.min(lineCount, MAX_LINES) }"
      role="group"
      tabindex="0"
      :aria-label="$t('compare.lines')"
    >
      <p
        v-for="{ file, line, text } in translated"
        :key="`${file}:${line}`"
        :class="{ current: run.at.file === file && run.at.line === line }"
      >
        <span :title="file">{{ line }}</span>{{ text }}
      </p>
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
  height: var(--memory);
  border-top: 1px solid var(--line);
}

.tabbed > :is(.counts, .lines) {
  position: absolute;
  inset: 1.5em 0 auto;
}

.switch {
  position: absolute;
  top: 0;
  right: var(--inset);
  z-index: 1;
  display: flex;
  gap: var(--inset);
}

.counts {
  padding: 0 var(--inset) 3px;
}

.lines {
  height: calc(var(--lines) * 1.3em + 7px);
  padding-block: 3px;
  overflow: auto;
  background: var(--page);
  font: var(--text-code) / 1.3 var(--mono);
  font-variant-ligatures: none;
  white-space: pre;
}

.lines.bug p:not(.current) {
  background: var(--wrong-soft);
}
.lines p {
  padding-inline: var(--inset);
}
.lines span {
  display: inline-block;
  width: 4ch;
  color: var(--dim);
}
.spare .lines span {
  display: none;
}
.lines .current {
  background: var(--current-soft);
  box-shadow: inset 4px 0 var(--current);
  font-weight: 700;
}

.memory {
  height: var(--memory);
}
</style>
