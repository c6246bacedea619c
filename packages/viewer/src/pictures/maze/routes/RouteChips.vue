<script setup lang="ts">
import { formatCell, sameCell } from "@mazestep/core";
import { cellAt, countOf, unpack } from "@mazestep/scene/maze";
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef } from "vue";
import { t } from "../../../ui/translate";
import { useDebugger } from "../../../state/debugging/store";
import { useValueHistory } from "../../../state/debugging/value-history";
import type { RouteList } from "./lists";

/** A longer list shows its newest cells. */
const MAX_CHIPS = 120;

/** A chip's height in ems. It shrinks towards the least when that lets one more row fit. */
const CHIP_HEIGHT = { usual: 1.45, least: 1.15 };
const ROW_GAP_PX = 3;

/** `isForReading` leaves out what can take the focus, where the list is only for screen readers. */
const { route, isForReading } = defineProps<{ route: RouteList; isForReading?: boolean }>();
const [debug, history] = [useDebugger(), useValueHistory()];

const name = computed(() => route.list?.variable ?? t(`routes.${route.role}`));
const skipped = computed(() => Math.max(0, countOf(route.cells) - MAX_CHIPS));
const chips = computed(() =>
  unpack(route.cells.subarray(2 * skipped.value)).map((cell, i) => {
    const saved = route.saved && cellAt(route.saved, skipped.value + i);
    return {
      index: skipped.value + i,
      slot: route.firstSlot + skipped.value + i,
      text: formatCell(cell),
      was:
        saved && !sameCell(saved, cell) ? t("routes.was", { cell: formatCell(saved) }) : undefined,
    };
  }),
);

const scroller = useTemplateRef("scroller");
const { height } = useElementSize(scroller);

/** The rows are spaced so that a whole number of them is in view, and none is cut in half. */
const spacing = computed(() => {
  if (!scroller.value || height.value === 0) return {};
  const em = parseFloat(getComputedStyle(scroller.value).fontSize);
  const [usual, least] = [CHIP_HEIGHT.usual * em, CHIP_HEIGHT.least * em];
  const room = height.value + ROW_GAP_PX;
  const rowsOf = (chip: number): number => room / (chip + ROW_GAP_PX);
  const pitch = room / Math.max(1, Math.min(Math.ceil(rowsOf(usual)), Math.floor(rowsOf(least))));
  const chip = Math.max(least, Math.min(usual, pitch - ROW_GAP_PX));
  return { lineHeight: `${chip}px`, rowGap: `${pitch - chip}px` };
});

/** Tab stops only at the newest chip. The arrow keys reach the others. */
function focusBeside({ target }: KeyboardEvent, side: "previous" | "next"): void {
  const item = (target as HTMLElement).closest("li");
  item?.[`${side}ElementSibling`]?.querySelector("button")?.focus();
}
</script>

<template>
  <div
    class="route"
    :class="[route.role, { dangling: route.isDangling, empty: chips.length === 0 }]"
  >
    <div class="name">
      <b>{{ name }}</b>
      <span class="quiet">{{
        t(
          "routes.cells",
          { cells: countOf(route.cells).toLocaleString("en") },
          countOf(route.cells),
        )
      }}</span>
      <span v-if="route.isDangling" class="harm">{{ t("routes.freed") }}</span>
      <span v-else-if="route.saved" class="harm">{{ t("routes.overwritten") }}</span>
    </div>
    <div
      ref="scroller"
      class="window"
      :tabindex="isForReading ? -1 : debug.isAvailable ? undefined : 0"
    >
      <ol :style="spacing" :aria-label="name" :data-skipped="skipped > 0 ? '…' : undefined">
        <li
          v-for="chip in chips"
          :key="chip.slot"
          v-memo="[chip.index, chip.text, chip.was, chip === chips.at(-1), debug.isAvailable]"
          :class="{ overwritten: chip.was }"
          :title="chip.was"
        >
          <button
            v-if="debug.isAvailable && !isForReading"
            type="button"
            :tabindex="chip === chips.at(-1) ? 0 : -1"
            @click="history.openPart({ kind: route.role, index: chip.index })"
            @keydown.left.stop="focusBeside($event, 'previous')"
            @keydown.right.stop="focusBeside($event, 'next')"
          >
            {{ chip.text }}
          </button>
          <span v-else>{{ chip.text }}</span>
        </li>
      </ol>
    </div>
  </div>
</template>

<style scoped>
.route {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  padding: 4px var(--inset);
  font-size: var(--text-small);
}

.name {
  display: flex;
  gap: var(--gap);
  padding-bottom: 3px;
  white-space: nowrap;
}

.harm {
  color: var(--wrong);
}

/* The column is reversed, so that the newest cells stay in view when it overflows. */
.window {
  display: flex;
  flex: 1 1 0;
  flex-direction: column-reverse;
  min-height: 0;
  overflow-y: auto;
  font: var(--text-code) / 1.45 var(--mono);
}

ol {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  min-height: 1px;
  flex: none;
  margin-bottom: auto;
  list-style: none;
}

ol::before {
  content: attr(data-skipped);
}

ol:not([data-skipped])::before {
  display: none;
}

li > * {
  display: block;
  padding: 0 0.2em;
  border: 0;
  border-radius: inherit;
  background: none;
  color: inherit;
  font: inherit;
  outline-offset: -2px;
}

button:hover {
  box-shadow: inset 0 0 0 1px currentcolor;
  cursor: pointer;
}

li {
  border-radius: 4px;
  background: var(--path-soft);
  color: var(--ink);
}

.answer li {
  background: var(--best-soft);
}

.answer .overwritten,
.dangling li {
  background: var(--wrong-soft);
  color: var(--wrong);
  box-shadow: inset 0 -2px var(--wrong);
}
</style>
