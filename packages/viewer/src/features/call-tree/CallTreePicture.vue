<script setup lang="ts">
import type { CallProgress, CallState } from "@mazestep/debugger";
import { computed, normalizeClass, shallowRef, useTemplateRef, watch, watchEffect } from "vue";
import { pictureOf } from "../../pictures/list";
import FigureThumbnail from "../../pictures/parts/FigureThumbnail.vue";
import { usePointer } from "../../pictures/pointer";
import { useScrolling } from "../../pictures/viewport/scrolling";
import { usePlayer } from "../../state/playback/player";
import { usePlayback } from "../../state/playback/store";
import CallDetails from "./CallDetails.vue";
import RepeatBadge from "./RepeatBadge.vue";
import { fullText, notesOf, wrapped, type TreeNode } from "./cards";
import { useCursor } from "./cursor";
import { useFitting } from "./fitting";
import { choiceText, LINE, TYPE, type NoteSlot, type PlacedCall } from "./layout";

/** Details of so many characters need only one line. */
const BRIEF = 24;

const { index, nodes, now, open, wantsOutline } = defineProps<{
  index: number;
  nodes: readonly TreeNode[];
  now: number;
  open: CallProgress["open"];
  /** What to draw if the tree is wider than its pane: an outline, or a tree that scrolls. */
  wantsOutline: boolean;
}>();
const isTooWide = defineModel<boolean>("isTooWide");
/** How many earlier calls are not drawn. */
const leftOut = defineModel<number>("leftOut");
const [playback, player, pointer] = [usePlayback(), usePlayer(), usePointer()];
const scroller = useTemplateRef("scroller");
const room = useScrolling(scroller);

const { layout, scale, overflows } = useFitting(room, {
  nodes: () => nodes,
  now: () => now,
  wantsOutline: () => wantsOutline,
});
watchEffect(() => (isTooWide.value = overflows.value));

/** How many of these calls, which are in order, have been made. */
function countMade(all: readonly TreeNode[]): number {
  const next = all.findIndex(({ entered }) => entered > now);
  return next < 0 ? all.length : next;
}
const count = computed(() => countMade(layout.value.calls));
const calls = computed(() => layout.value.calls.slice(0, count.value));
watchEffect(() => (leftOut.value = countMade(nodes) - count.value));

/** An outline grows downwards, so it ends at its latest call. */
const height = computed(() => {
  const { isOutline, calls: all, height } = layout.value;
  return (isOutline ? all[count.value]?.y : undefined) ?? height;
});

const isOpen = ({ returned }: TreeNode): boolean => returned === null || returned >= now;
const hasReturned = ({ returned }: TreeNode): boolean => (returned ?? Infinity) <= now;
const stateOf = (call: TreeNode): CallState =>
  hasReturned(call)
    ? call.last
    : (open.get(call.entered) ?? { arguments: call.passed, printed: "" });
const linesOf = (call: TreeNode, { note, columns, lines }: NoteSlot): string[] =>
  wrapped(notesOf(call, stateOf(call), hasReturned(call))[note], columns, lines);
const hasFound = ({ label }: TreeNode): boolean => (label?.foundAt ?? Infinity) <= now;
const current = computed(() => calls.value.filter(isOpen).at(-1));
const partOf = (call?: TreeNode): typeof pointer.hovered => call?.label?.part ?? null;

const partKeys = computed(
  () => new Map(nodes.map((node) => [node.entered, JSON.stringify(partOf(node))])),
);
const hovered = computed(() => pointer.hovered && JSON.stringify(pointer.hovered));
const isLit = ({ entered }: TreeNode): boolean =>
  hovered.value !== null && partKeys.value.get(entered) === hovered.value;
const hasParts = computed(() => nodes.some(partOf));

const pointed = shallowRef<PlacedCall | undefined>();
function point(call?: PlacedCall): void {
  [pointed.value, pointer.hovered] = [call, partOf(call)];
}

/** The call whose details are shown. */
const chosen = computed(
  () => calls.value.find((call) => call === pointed.value) ?? cursor.value ?? current.value,
);
const isBrief = computed(() =>
  nodes.every(({ passed, last, parent }) => {
    const texts = passed.map(({ name, value }) => `${name} = ${value}`);
    const isShort = `${texts}${last.printed}`.length <= BRIEF;
    return parent === null || (isShort && !passed.some(({ target }) => target));
  }),
);
const firstOf = (call?: TreeNode): number | undefined => call?.repeats ?? call?.entered;

function looksOf(call: PlacedCall): string {
  const isDeadEnd = partOf(call) !== null && !isOpen(call) && !hasFound(call);
  return normalizeClass({
    open: isOpen(call),
    found: hasFound(call),
    dead: isDeadEnd,
    current: call === current.value,
    repeat: call.repeats !== null,
    alike: call !== chosen.value && firstOf(call) === firstOf(chosen.value),
    lit: isLit(call) || call === cursor.value,
  });
}

function signOf(call: PlacedCall): string {
  const part = partOf(call);
  const scene = part && playback.view?.runs.at(index)?.scene;
  if (!part || !scene) return "";
  if (hasFound(call) && pictureOf(scene)?.tree?.isGoal(part, scene)) return "★";
  return call.isLeaf && !isOpen(call) ? "×" : "";
}

/** All that a step can change of each call. Only a call for which that differs is drawn again. */
const cards = computed(() =>
  calls.value.map((call) => ({
    call,
    looks: looksOf(call),
    sign: signOf(call),
    state: hasReturned(call) ? call.last : open.get(call.entered),
  })),
);

function jumpTo({ entered }: TreeNode): void {
  void player.command({ kind: "seek", run: index, step: entered });
}

const { cursor, press, leave } = useCursor({
  calls: () => calls.value,
  current: () => current.value,
  onMove: (call) => (pointer.hovered = partOf(call)),
  onEnter: jumpTo,
});

watch(
  [() => cursor.value ?? current.value, () => room.height, scale],
  ([call]) => {
    if (!call) return;
    const { x, y, width, height } = call;
    const [across, down] = [x + width / 2, y + height / 2].map((each) => each * scale.value);
    room.follow(across, down, (width / 2) * scale.value, (height / 2 + LINE) * scale.value);
  },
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
    @blur="leave"
  >
    <svg
      data-picture="call-tree"
      aria-hidden="true"
      :class="{ outline: layout.isOutline }"
      :style="{ fontSize: `${TYPE}px` }"
      :viewBox="`0 0 ${layout.width} ${height}`"
      :width="Math.floor(layout.width * scale)"
      :height="Math.floor(height * scale)"
    >
      <template v-for="level in layout.levels" :key="level.entered">
        <text v-if="level.entered <= now" class="level" :x="level.x" :y="level.y">
          {{ level.text }}
        </text>
      </template>
      <path
        v-for="{ call, looks } in cards"
        :key="call.entered"
        v-memo="[call, looks]"
        class="link"
        :class="[looks, { distant: call.isDistant }]"
        :d="call.link ?? ''"
      />
      <g
        v-for="{ call, looks, sign, state } in cards"
        :key="call.entered"
        v-memo="[call, looks, sign, state]"
      >
        <text
          v-if="choiceText(call)"
          class="choice"
          :class="{ open: isOpen(call) }"
          v-bind="call.choiceAt"
        >
          {{ choiceText(call) }}
        </text>
        <g
          class="call"
          :class="looks"
          :transform="`translate(${call.x} ${call.y})`"
          @click="jumpTo(call)"
          @pointerenter="point(call)"
          @pointerleave="point()"
        >
          <title>{{ fullText(call) }}</title>
          <rect class="card" :width="call.width" :height="call.height" rx="5" />
          <template v-if="call.thumbnail?.shapes.length && call.copy">
            <rect class="backing" v-bind="call.copy" />
            <FigureThumbnail :thumbnail="call.thumbnail" v-bind="call.copy" />
          </template>
          <text
            v-for="(line, i) in call.head.lines"
            :key="i"
            class="label"
            :x="call.head.x"
            :y="call.head.y + (i + 0.5) * LINE"
          >
            {{ line }}
          </text>
          <template v-for="slot in call.slots" :key="slot.note">
            <text
              v-for="(line, i) in linesOf(call, slot)"
              :key="i"
              class="note"
              :class="slot.note"
              :x="slot.x"
              :y="slot.y + (i + 0.5) * LINE"
            >
              {{ line }}
            </text>
          </template>
          <text v-if="sign" class="sign" :x="call.width + 2" :y="call.height / 2">
            {{ sign }}
          </text>
          <RepeatBadge
            v-if="call.repeats !== null"
            :transform="`translate(${call.width - 1} -1)`"
          />
        </g>
      </g>
    </svg>
    <span class="visually-hidden" aria-live="polite">{{ cursor && fullText(cursor) }}</span>
  </div>
  <CallDetails
    v-if="chosen && !hasParts"
    :class="{ brief: isBrief }"
    :call="chosen"
    :state="stateOf(chosen)"
    :has-returned="hasReturned(chosen)"
  />
</template>

<style scoped>
svg {
  margin-inline: auto;
}

.link {
  fill: none;
  stroke: var(--on-wall);
  stroke-width: 1.3;
}

.card {
  fill: var(--pane);
  stroke: var(--on-wall);
}

.backing {
  fill: var(--pane);
  stroke: var(--pane);
  stroke-width: 2;
}

text {
  fill: var(--ink);
  dominant-baseline: central;
}

.call {
  cursor: pointer;
}

svg:not(.outline) :is(.label, .note, .choice) {
  text-anchor: middle;
}

.level,
.choice,
.printed,
.dead > text {
  fill: var(--dim);
}

.choice {
  stroke: var(--pane);
  stroke-width: 5;
  paint-order: stroke;
}

.choice.open,
.changed {
  fill: var(--path);
  font-weight: 700;
}

.result {
  fill: var(--best);
  font-weight: 700;
}

.dead > .card {
  stroke-dasharray: 3 2;
}

.repeat > .card {
  fill: var(--chip);
}

.link.found,
.found > .card {
  stroke: var(--best);
  stroke-width: 2;
}

.found > .card {
  fill: var(--best-soft);
}

.found > .sign {
  fill: var(--best);
}

.link.open,
.open > .card {
  stroke: var(--path);
  stroke-width: 2.5;
}

.open:not(.found) > .card {
  fill: var(--path-soft);
}

.link.distant {
  stroke-dasharray: 2 3;
}

.call.current > .card {
  fill: var(--current);
  stroke: var(--ink);
  stroke-width: 1.5;
}

.current > .label,
svg:not(.outline) .current > .note {
  fill: var(--on-current);
  font-weight: 700;
}

.call.alike > .card {
  stroke: var(--ink);
  stroke-dasharray: 5 2;
  stroke-width: 2;
}

.call.lit > .card {
  stroke: var(--tested);
  stroke-dasharray: none;
  stroke-width: 4;
}
</style>
