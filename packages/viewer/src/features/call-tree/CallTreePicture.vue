<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from "vue";
import { usePointer } from "../../pictures/pointer";
import { useScrolling } from "../../pictures/viewport/scrolling";
import { usePlayer } from "../../state/playback/player";
import { usePlayback } from "../../state/playback/store";
import { layOut, showsResult, type PlacedCall, type TreeNode } from "./layout";
import { pictureOf } from "../../pictures/list";

const { nodes } = defineProps<{ nodes: readonly TreeNode[] }>();
const [playback, player, pointer] = [usePlayback(), usePlayer(), usePointer()];
const scroller = useTemplateRef("scroller");
const room = useScrolling(scroller);

const layout = computed(() => layOut(nodes, room.fontSize, room.width));
const now = computed(() => playback.run?.stackStep ?? 0);
const calls = computed(() =>
  layout.value.calls
    .filter(({ entered }) => entered <= now.value)
    .sort((a, b) => a.entered - b.entered),
);

const isOpen = ({ returned }: TreeNode): boolean => returned === null || returned >= now.value;
const hasFound = ({ label }: TreeNode): boolean => (label?.foundAt ?? Infinity) <= now.value;
const current = computed(() => calls.value.filter(isOpen).at(-1));
const partOf = (call?: TreeNode): typeof pointer.hovered => call?.label?.part ?? null;

const hovered = computed(() => pointer.hovered && JSON.stringify(pointer.hovered));
const isLit = (call: TreeNode): boolean =>
  hovered.value !== null && JSON.stringify(partOf(call)) === hovered.value;

function looksOf(call: PlacedCall): Record<string, boolean> {
  const isDeadEnd = partOf(call) !== null && !isOpen(call) && !hasFound(call);
  return {
    open: isOpen(call),
    found: hasFound(call),
    dead: isDeadEnd,
    current: call === current.value,
    lit: isLit(call) || call === cursor.value,
  };
}

function signOf(call: PlacedCall): string {
  const [part, scene] = [partOf(call), playback.run?.scene];
  if (!part || !scene) return "";
  if (hasFound(call) && pictureOf(scene)?.tree?.isGoal(part, scene)) return "★";
  return call.isLeaf && !isOpen(call) ? "×" : "";
}

function jumpTo({ entered }: TreeNode): void {
  void player.command({ kind: "seek", run: 0, step: entered });
}

/** The call that the keyboard is on. ↑ and ↓ go through the calls in order, and Enter jumps. */
const cursorIndex = ref<number | null>(null);
const cursor = computed(() =>
  cursorIndex.value === null ? undefined : calls.value[cursorIndex.value],
);

function press(event: KeyboardEvent): void {
  const change = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (event.key === "Enter" && cursor.value) jumpTo(cursor.value);
  if (!change) return;
  event.preventDefault();
  const from = calls.value.findIndex((each) => each === (cursor.value ?? current.value));
  cursorIndex.value = Math.max(0, Math.min(from + change, calls.value.length - 1));
  pointer.hovered = partOf(cursor.value);
}

watch(
  () => cursor.value ?? current.value,
  (call) => call && room.follow(call.x, call.y, call.width / 2, layout.value.nodeHeight),
  { immediate: true, flush: "post" },
);
</script>

<template>
  <div
    ref="scroller"
    class="scrolling-picture"
    tabindex="0"
    role="group"
    :aria-label="$t('call-tree.label')"
    @keydown="press"
    @blur="cursorIndex = null"
  >
    <svg data-picture="call-tree" aria-hidden="true" :width="layout.width" :height="layout.height">
      <path
        v-for="call in calls"
        :key="call.entered"
        :class="[looksOf(call), { distant: call.isDistant }]"
        :d="call.link ?? ''"
      />
      <g
        v-for="call in calls"
        :key="call.entered"
        class="call"
        :class="looksOf(call)"
        :transform="`translate(${call.x} ${call.y})`"
        @click="jumpTo(call)"
        @pointerenter="pointer.hovered = partOf(call)"
        @pointerleave="pointer.hovered = null"
      >
        <title>{{ call.text }}</title>
        <rect
          :x="-call.width / 2"
          :y="-layout.nodeHeight / 2"
          :width="call.width"
          :height="layout.nodeHeight"
          rx="4"
        />
        <text class="label">{{ call.caption }}</text>
        <text class="sign" :x="call.width / 2 + 2">{{ signOf(call) }}</text>
        <text
          v-if="showsResult(call) && call.returned !== null && call.returned <= now"
          class="result"
          x="4"
          :y="0.95 * layout.nodeHeight"
        >
          →{{ call.result?.slice(0, call.caption.length) }}
        </text>
      </g>
    </svg>
    <span class="visually-hidden" aria-live="polite">{{ cursor?.text }}</span>
  </div>
</template>

<style scoped>
path {
  fill: none;
  stroke: var(--dim);
}

rect {
  fill: var(--pane);
  stroke: var(--dim);
}

text {
  fill: var(--ink);
  dominant-baseline: central;
}

.call {
  cursor: pointer;
}

.label {
  text-anchor: middle;
}

.result {
  fill: var(--best);
  font-weight: 700;
}

.dead rect {
  stroke-dasharray: 3 2;
}

.dead text {
  fill: var(--dim);
}

path.found,
.found rect {
  stroke: var(--best);
  stroke-width: 2;
}

.found rect {
  fill: var(--best-soft);
}

.found .sign {
  fill: var(--best);
}

path.open,
.open rect {
  stroke: var(--path);
  stroke-width: 2.5;
}

.open:not(.found) rect {
  fill: var(--path-soft);
}

path.distant {
  stroke-dasharray: 2 3;
}

.call.current rect {
  fill: var(--current);
}

.current .label {
  fill: var(--on-current);
  font-weight: 700;
}

.call.lit rect {
  stroke: var(--tested);
  stroke-dasharray: none;
  stroke-width: 4;
}
</style>
