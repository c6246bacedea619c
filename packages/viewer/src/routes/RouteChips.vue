<script setup lang="ts">
import { formatCell, sameCell } from "@mazestep/core";
import { cellAt, countOf, unpack } from "@mazestep/scene/plain";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import type { RouteList } from "./lists";

/** A longer list shows its newest cells. */
const MAX_CHIPS = 120;

const { route } = defineProps<{ route: RouteList }>();
const { t } = useI18n();

const name = computed(() => route.list?.variable ?? t(`routes.${route.role}`));
const skipped = computed(() => Math.max(0, countOf(route.cells) - MAX_CHIPS));
const chips = computed(() =>
  unpack(route.cells.subarray(2 * skipped.value)).map((cell, i) => {
    const saved = route.saved && cellAt(route.saved, skipped.value + i);
    return {
      slot: route.firstSlot + skipped.value + i,
      text: formatCell(cell),
      was: saved && !sameCell(saved, cell) ? formatCell(saved) : null,
    };
  }),
);
</script>

<template>
  <div class="route" :class="[route.role, { dangling: route.isDangling }]">
    <div class="name">
      <b>{{ name }}</b>
      <span class="quiet">{{ countOf(route.cells).toLocaleString("en") }}</span>
      <span v-if="route.isDangling" class="harm">{{ t("routes.freed") }}</span>
      <span v-else-if="route.saved" class="harm">{{ t("routes.overwritten") }}</span>
    </div>
    <div class="window">
      <ol :aria-label="name" :data-skipped="skipped > 0 ? '…' : undefined">
        <li
          v-for="chip in chips"
          :key="chip.slot"
          :class="{ overwritten: chip.was }"
          :title="chip.was ? t('routes.was', { cell: chip.was }) : undefined"
        >
          {{ chip.text }}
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

li {
  padding: 0 0.25em;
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
