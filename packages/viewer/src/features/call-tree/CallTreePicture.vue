<script setup lang="ts">
import type { CallProgress, CallState } from "@mazestep/debugger";
import { computed, ref, shallowRef, useTemplateRef, watch, watchEffect } from "vue";
import { pictureOf } from "../../pictures/list";
import FigureThumbnail from "../../pictures/parts/FigureThumbnail.vue";
import { usePointer } from "../../pictures/pointer";
import { useScrolling } from "../../pictures/viewport/scrolling";
import { usePlayer } from "../../state/playback/player";
import { usePlayback } from "../../state/playback/store";
import { token } from "../../ui/style/tokens";
import CallDetails from "./CallDetails.vue";
import RepeatBadge from "./RepeatBadge.vue";
import { fullText, notesOf, wrapped, type TreeNode } from "./cards";
import { choiceText, fittest, LINE, outline, TYPE, type NoteSlot, type PlacedCall } from "./layout";
import type { TreeLayout } from "./layout";
import { episodeAt, onlyEpisode } from "./pruning";

/** In pixels. To fit its pane, the tree's type may shrink to the first, or grow by the second. */
const SMALLEST_TYPE = 10.5;
const MOST_GROWTH = 1.25;

/** Details of so many characters need only one line. */
const BRIEF = 24;

const { index, nodes, open, wantsOutline } = defineProps<{
  index: number;
  nodes: readonly TreeNode[];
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

const run = computed(() => playback.view?.runs.at(index));
const usual = computed(() => room.fontSize / TYPE);
const least = computed(
  () => Math.min(room.fontSize, Math.max(SMALLEST_TYPE, parseFloat(token("--text-least")))) / TYPE,
);
const now = computed(() => run.value?.stackStep ?? 0);

const fits = ({ width }: TreeLayout): boolean =>
  room.width === 0 || width * least.value <= room.width;
const whole = computed(() => fittest(nodes, room.width / least.value));
const episode = computed(() => episodeAt(nodes, now.value));
/** Where the whole tree is too wide, what `main` is calling now may still fit. */
const asTree = computed(() => {
  if (fits(whole.value)) return whole.value;
  const part = fittest(onlyEpisode(nodes, episode.value), room.width / least.value);
  return fits(part) ? part : whole.value;
});
const overflows = computed(() => !fits(asTree.value));
watchEffect(() => (isTooWide.value = overflows.value));
const asOutline = computed(() => outline(nodes, room.width / usual.value));
const layout = computed(() => (overflows.value && wantsOutline ? asOutline.value : asTree.value));
const scale = computed(() => {
  const { width, height } = layout.value;
  if (overflows.value) return usual.value;
  const down = (room.height - 1) / height;
  // A tree that must scroll down anyway gains nothing from smaller type.
  const wanted = down < least.value ? usual.value : Math.min(down, MOST_GROWTH * usual.value);
  return Math.min(wanted, room.width / width) || usual.value;
});

const calls = computed(() =>
  layout.value.calls
    .filter(({ entered }) => entered <= now.value)
    .sort((a, b) => a.entered - b.entered),
);

watchEffect(() => {
  leftOut.value = nodes.filter(({ entered }) => entered <= now.value).length - calls.value.length;
});
/** An outline grows downwards, so it ends at its latest call. */
const height = computed(() => {
  const { isOutline, calls: all, height } = layout.value;
  return (isOutline ? all[calls.value.length]?.y : undefined) ?? height;
});

const isOpen = ({ returned }: TreeNode): boolean => returned === null || returned >= now.value;
const hasReturned = ({ returned }: TreeNode): boolean => (returned ?? Infinity) <= now.value;
const stateOf = (call: TreeNode): CallState =>
  hasReturned(call)
    ? call.last
    : (open.get(call.entered) ?? { arguments: call.passed, printed: "" });
const linesOf = (call: TreeNode, { note, columns, lines }: NoteSlot): string[] =>
  wrapped(notesOf(call, stateOf(call), hasReturned(call))[note], columns, lines);
const hasFound = ({ label }: TreeNode): boolean => (label?.foundAt ?? Infinity) <= now.value;
const current = computed(() => calls.value.filter(isOpen).at(-1));
const partOf = (call?: TreeNode): typeof pointer.hovered => call?.label?.part ?? null;

const hovered = computed(() => pointer.hovered && JSON.stringify(pointer.hovered));
const isLit = (call: TreeNode): boolean =>
  hovered.value !== null && JSON.stringify(partOf(call)) === hovered.value;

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

function looksOf(call: PlacedCall): Record<string, boolean> {
  const isDeadEnd = partOf(call) !== null && !isOpen(call) && !hasFound(call);
  return {
    open: isOpen(call),
    found: hasFound(call),
    dead: isDeadEnd,
    current: call === current.value,
    repeat: call.repeats !== null,
    alike: call !== chosen.value && firstOf(call) === firstOf(chosen.value),
    lit: isLit(call) || call === cursor.value,
  };
}

function signOf(call: PlacedCall): string {
  const [part, scene] = [partOf(call), run.value?.scene];
  if (!part || !scene) return "";
  if (hasFound(call) && pictureOf(scene)?.tree?.isGoal(part, scene)) return "★";
  return call.isLeaf && !isOpen(call) ? "×" : "";
}

function jumpTo({ entered }: TreeNode): void {
  void player.command({ kind: "seek", run: index, step: entered });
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
  () => [cursor.value ?? current.value, room.height, scale.value] as const,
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
    @blur="cursorIndex = null"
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
        v-for="call in calls"
        :key="call.entered"
        class="link"
        :class="[looksOf(call), { distant: call.isDistant }]"
        :d="call.link ?? ''"
      />
      <template v-for="call in calls" :key="call.entered">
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
          :class="looksOf(call)"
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
          <text v-if="signOf(call)" class="sign" :x="call.width + 2" :y="call.height / 2">
            {{ signOf(call) }}
          </text>
          <RepeatBadge
            v-if="call.repeats !== null"
            :transform="`translate(${call.width - 1} -1)`"
          />
        </g>
      </template>
    </svg>
    <span class="visually-hidden" aria-live="polite">{{ cursor && fullText(cursor) }}</span>
  </div>
  <CallDetails
    v-if="chosen && !nodes.some(partOf)"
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
