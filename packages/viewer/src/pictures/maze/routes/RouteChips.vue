<script setup lang="ts">
import { formatCell, sameCell } from "@mazestep/core";
import { cellAt, countOf, unpack } from "@mazestep/scene/maze";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import { useDebugger } from "../../../state/debugging/store";
import { useHistory } from "../../../state/debugging/value-history";
import type { RouteList } from "./lists";

/** A longer list shows its newest cells. */
const MAX_CHIPS = 120;

const { route } = defineProps<{ route: RouteList }>();
const { t } = useI18n();
const [debug, history] = [useDebugger(), useHistory()];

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

/** Tab stops at the newest chip alone, and the arrow keys go on from there. */
function focusBeside({ target }: KeyboardEvent, side: "previous" | "next"): void {
  const item = (target as HTMLElement).closest("li");
  item?.[`${side}ElementSibling`]?.querySelector("button")?.focus();
}
</script>

<template>
  <div class="route" :class="[route.role, { dangling: route.isDangling }]">
    <div class="name">
      <b>{{ name }}</b>
      <span class="quiet">{{ countOf(route.cells).toLocaleString("en") }}</span>
      <span v-if="route.isDangling" class="harm">{{ t("routes.freed") }}</span>
      <span v-else-if="route.saved" class="harm">{{ t("routes.overwritten") }}</span>
    </div>
    <div class="window" :tabindex="debug.isAvailable ? undefined : 0">
      <ol :aria-label="name" :data-skipped="skipped > 0 ? '…' : undefined">
        <li
          v-for="chip in chips"
          :key="chip.slot"
          v-memo="[chip.index, chip.text, chip.was, chip === chips.at(-1), debug.isAvailable]"
          :class="{ overwritten: chip.was }"
          :title="chip.was"
        >
          <button
            v-if="debug.isAvailable"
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

/* Reversed, so that when it overflows the newest cells are the ones in view. */
.window {
  display: flex;
  flex-direction: column-reverse;
  overflow-y: auto;
}

ol {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  min-height: 1px;
  flex: none;
  font: var(--text-code) / 1.45 var(--mono);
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
