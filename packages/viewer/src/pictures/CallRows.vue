<script setup lang="ts">
import type { Rows } from "@mazestep/debugger";
import type { RunView, ShownCall } from "@mazestep/workbench";
import { useElementSize } from "@vueuse/core";
import { computed, ref, shallowRef, useTemplateRef, watch } from "vue";
import { t } from "../ui/translate";
import VirtualRows from "../ui/controls/VirtualRows.vue";
import { useQuery } from "../state/playback/query";
import { keepingEqual } from "../state/playback/steady";
import { useAppearance } from "../state/view/appearance";
import { token } from "../ui/style/tokens";
import { inFull, shownArguments, withoutTargets } from "./call-text";
import CallRow from "./CallRow.vue";
import { pictureOf } from "./list";
import { CHARACTER } from "./parts/room";

/** A change of more calls is a jump, and the rows do not slide. */
const MAX_SLIDE = 3;

/** `index` is the run's place in the view. */
const props = defineProps<{ run: RunView; index: number; pickedDepth: number | null }>();
const emit = defineEmits<{ pick: [call: ShownCall] }>();

const list = useTemplateRef("list");
const rows = shallowRef<Rows>({ first: 0, count: 0 });
const isAtHand = computed(
  () => Math.min(rows.value.first + rows.value.count, props.run.depth) <= props.run.calls.length,
);
const fetched = useQuery<ShownCall[]>(
  (engine) => (isAtHand.value ? [] : engine.calls(props.index, props.run.depth, rows.value)),
  [],
);
const calls = computed((): readonly ShownCall[] => {
  const { first, count } = rows.value;
  return isAtHand.value ? props.run.calls.slice(first, first + count) : fetched.value;
});

/**
 * A call that has not changed stays the same object, so that its row is not drawn again. What its
 * pointers lead to changes on most steps, and only the tooltip shows that.
 */
const drawn = computed((before: ShownCall[] = []): ShownCall[] => {
  const top = before.at(0)?.depth ?? 0;
  return calls.value.map((call) => keepingEqual(before[top - call.depth], withoutTargets(call)));
});
const pointed = ref<number | null>(null);
const point = ({ depth }: ShownCall): void => void (pointed.value = depth);
const pick = (call: ShownCall): void => emit("pick", call);

/**
 * The rows slide down for a call and up for a return. They are moved by this many rows at once, and
 * back again with a transition, which needs no layout.
 */
const slid = ref(0);
watch(
  () => props.run.depth,
  (depth, before) => {
    if (rows.value.first === 0 && Math.abs(depth - before) <= MAX_SLIDE)
      slid.value += depth - before;
  },
);

const Label = computed(() => pictureOf(props.run.scene)?.calls?.Label);

watch(
  () => props.run.step,
  () => list.value?.reveal(0),
);

/** The characters that "line 123" takes, with the gaps of a row. */
const LINE_ROOM = 9;

/** In Present nobody can rest a pointer on a row, so long rows give up the names and the lines. */
const appearance = useAppearance();
const { width } = useElementSize((): HTMLElement | undefined => list.value?.$el);
const isBrief = computed(() => {
  if (!appearance.isPresenting) return false;
  void appearance.revision;
  const room = width.value / (CHARACTER * parseFloat(token("--text-code"))) - LINE_ROOM;
  return calls.value.some(
    (call) => !call.label && (call.name + shownArguments(call)).length > room,
  );
});
</script>

<template>
  <VirtualRows
    ref="list"
    class="rows"
    :label="t('calls.title')"
    :total="run.depth"
    @show="rows = $event"
  >
    <div class="sliding glides" :style="{ transform: `translateY(calc(${slid} * var(--row)))` }">
      <div :style="{ transform: `translateY(calc(${-slid} * var(--row)))` }">
        <CallRow
          v-for="(call, i) in drawn"
          :key="call.depth"
          :call="call"
          :is-top="call.depth === run.depth"
          :is-picked="call.depth === pickedDepth"
          :is-brief="isBrief"
          :pictures-label="Label"
          :title="call.depth === pointed ? inFull(calls[i]) : undefined"
          @point="point"
          @pick="pick"
        />
      </div>
    </div>
  </VirtualRows>
</template>

<style scoped>
.rows {
  margin-top: 4px;
}

.sliding {
  background: var(--pane);
  will-change: transform;
}
</style>
