<script setup lang="ts">
import { formatCell, sameCell } from "@mazestep/core";
import type { Buffers } from "@mazestep/scene";
import { cellAt, type Cells } from "@mazestep/scene/maze";
import { useElementSize } from "@vueuse/core";
import { computed, useTemplateRef, watch } from "vue";

/** Room for the ring round a slot, in pixels. */
const MARGIN = 2;

/** `saved` is what the answer held when it was saved, if that has changed. */
const { buffers, saved } = defineProps<{ buffers: Buffers; saved: Cells | null }>();

const [frontier, answer] = [computed(() => buffers.holders[0]), computed(() => buffers.holders[1])];
const isShared = computed(
  () => answer.value.block !== null && answer.value.block === frontier.value.block,
);

const rows = computed(() =>
  buffers.holders.map((holder, row) => {
    const buffer =
      row === 1 && isShared.value
        ? undefined
        : buffers.blocks.find(({ block }) => block === holder.block);
    const slots = (buffer?.slots ?? []).map((cell, i) => {
      const index = (buffer?.firstSlot ?? 0) + i;
      const isOnPath = row === 0 && index < frontier.value.top;
      const isSaved = holder.block === answer.value.block && index < answer.value.top;
      const before = isSaved && saved && !buffer?.isFreed ? cellAt(saved, index) : null;
      const was = before && cell && !sameCell(before, cell) ? formatCell(before) : null;
      const look = !cell
        ? "empty"
        : was
          ? "overwritten"
          : isOnPath
            ? "path"
            : isSaved
              ? "saved"
              : "popped";
      const tops = buffers.holders.flatMap((each, owner) =>
        each.block === holder.block && each.top === index + 1 ? [owner] : [],
      );
      return { index, text: cell && formatCell(cell), was, look, tops };
    });
    return { holder, buffer, slots };
  }),
);

const scroller = useTemplateRef("scroller");
watch(
  [() => frontier.value.top, () => answer.value.top, scroller, useElementSize(scroller).width],
  () => {
    // Once the frontier is empty, the saved route is what matters.
    const [slot] = [0, 1].flatMap(
      (owner) => scroller.value?.querySelector<HTMLElement>(`.top-${owner}`) ?? [],
    );
    if (!scroller.value || !slot) return;
    // The diagram scrolls by whole slots, so that the first one in view is never cut.
    const least = slot.offsetLeft + slot.offsetWidth + MARGIN - scroller.value.clientWidth;
    const slots = [...(slot.parentElement?.querySelectorAll<HTMLElement>(".slot") ?? [])];
    const first = slots.find(({ offsetLeft }) => offsetLeft - MARGIN >= least) ?? slot;
    scroller.value.scrollLeft = first.offsetLeft - MARGIN;
  },
  { flush: "post" },
);
</script>

<template>
  <div class="diagram" role="group" :aria-label="$t('routes.memory')">
    <div
      v-for="({ holder, buffer }, row) in rows"
      :key="row"
      class="holder"
      :class="[`holder-${row}`, { wrong: buffer?.isFreed || (row === 1 && isShared) }]"
    >
      <span class="variable">{{ holder.variable }}</span>
      <span
        >{{ holder.counter }} = <b>{{ holder.top }}</b></span
      >
      <span class="pointer">{{ holder.items }}</span>
      <span v-if="holder.block === null" class="null">NULL</span>
      <svg v-else viewBox="0 -60 34 72" aria-hidden="true">
        <path v-if="row === 1 && isShared" d="M0,0C24,0 6,-60 27,-66" />
        <path v-else d="M0,0C12,0 12,-5 26,-5" />
        <path
          class="head"
          :d="row === 1 && isShared ? 'M24,-71l10,3l-8,7z' : 'M25,-10l9,5l-9,5z'"
        />
      </svg>
    </div>
    <div ref="scroller" class="blocks" tabindex="0">
      <div
        v-for="({ buffer, slots }, row) in rows"
        :key="row"
        class="block"
        :class="{ freed: buffer?.isFreed }"
      >
        <template v-if="buffer">
          <span class="serial">{{
            $t(buffer.isFreed ? "routes.freedBlock" : "routes.block", { number: buffer.block })
          }}</span>
          <div
            v-for="slot in slots"
            :key="slot.index"
            class="slot"
            :class="[slot.look, slot.tops.map((owner) => `top-${owner}`)]"
          >
            <span class="index">{{ slot.index }}</span>
            <span class="cell">{{ slot.text }}</span>
            <s v-if="slot.was" :title="$t('routes.was', { cell: slot.was })">{{ slot.was }}</s>
          </div>
        </template>
        <span v-else-if="row === 1 && isShared" class="note">{{
          $t(saved ? "routes.struck" : "routes.shared")
        }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.diagram {
  --lane: 4.6em;
  display: grid;
  grid-template: var(--lane) var(--lane) / max-content minmax(0, 1fr);
  column-gap: 2.2em;
  padding: 3px var(--gap) 0;
  font: var(--text-code) / 1.25 var(--mono);
  font-variant-ligatures: none;
}

/* Narrower figures, so that a whole route fits in large type. */
[data-presenting] .diagram {
  --lane: 4.4em;
  column-gap: 1.3em;
  font-family: var(--sans);
}

[data-presenting] svg {
  scale: 0.6 1;
  transform-origin: left;
}

[data-presenting] .slot {
  min-width: 2.1em;
  letter-spacing: -0.06em;
}

[data-presenting] .cell {
  height: 1.3em;
  line-height: 1.2;
}

.holder {
  position: relative;
  display: grid;
  grid-column: 1;
  align-self: start;
  min-width: 9ch;
  margin-top: 0.1em;
  padding: 0.1em 0.4em;
  line-height: 1.1;
  border: 1px solid var(--border);
  border-radius: 5px;
  color: var(--path);
}

.holder-1 {
  color: var(--best);
}
.holder.wrong {
  color: var(--wrong);
}
.variable {
  font-weight: 700;
}

.holder > span:not(.variable, .null) {
  color: var(--ink);
}

.pointer {
  text-align: right;
}

svg,
.null {
  position: absolute;
  left: 100%;
}
.null {
  bottom: 0.15em;
  padding-left: 0.4em;
  color: var(--dim);
}

svg {
  bottom: 0;
  width: 2.2em;
  overflow: visible;
  fill: none;
  stroke: currentcolor;
  stroke-width: 2;
}

.head {
  fill: currentcolor;
  stroke: none;
}

/* Both lanes are as wide as the longer one, so that a caption can stay in view as they scroll. */
.blocks {
  position: relative;
  display: grid;
  grid-template-columns: max-content;
  align-content: start;
  grid-area: 1 / 2 / 3 / 3;
  overflow: auto hidden;
  padding-left: 2px;
}

.block {
  position: relative;
  display: flex;
  gap: 2px;
  padding-right: 6ch;
  height: var(--lane);
}

.block:last-child {
  height: 3.4em;
}

.serial,
.note {
  position: sticky;
  left: 0;
  width: 0;
  color: var(--dim);
  font: var(--text-tiny) / 1.1 var(--sans);
  white-space: nowrap;
}

.note {
  padding-top: 0.6em;
  color: var(--wrong);
  font-size: var(--text-small);
}

.slot {
  display: grid;
  align-content: start;
  min-width: calc(5ch + 2px);
  padding-top: 0.95em;
  text-align: center;
  letter-spacing: -0.03em;
}

.index {
  color: var(--dim);
  font-size: var(--text-tiny);
  line-height: 1.2;
}

.cell {
  height: 1.6em;
  border: 1px solid transparent;
  border-radius: 4px;
  line-height: 1.45;
}

.empty .cell {
  border: 1px dashed var(--line);
}
.popped .cell {
  background: var(--page);
  color: var(--dim);
  font-style: italic;
}
.path .cell {
  background: var(--path-soft);
}
.saved .cell {
  background: var(--best-soft);
}
.overwritten .cell,
.freed .cell {
  background: var(--wrong-soft);
}
.freed .cell {
  color: var(--wrong);
  text-decoration: line-through;
}
.freed .serial,
s {
  color: var(--wrong);
}

/* Each stack's top slot is ringed in its own colour. */
.top-1 .cell {
  box-shadow: 0 0 0 2px var(--best);
}
.top-0 .cell {
  border-color: var(--path);
  outline: 1px solid var(--path);
  outline-offset: -2px;
}
</style>
