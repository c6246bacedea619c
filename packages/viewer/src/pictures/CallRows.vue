<script setup lang="ts">
import type { Rows } from "@mazestep/debugger";
import type { RunView, ShownCall } from "@mazestep/workbench";
import { useElementSize } from "@vueuse/core";
import { computed, shallowRef, useTemplateRef, watch } from "vue";
import { useI18n } from "vue-i18n";
import VirtualRows from "../ui/controls/VirtualRows.vue";
import { useQuery } from "../state/playback/query";
import { useAppearance } from "../state/view/appearance";
import { token } from "../ui/style/tokens";
import { pictureOf } from "./list";
import { CHARACTER } from "./parts/room";

/** `index` is the run's place in the view. */
const props = defineProps<{ run: RunView; index: number; pickedDepth: number | null }>();
const emit = defineEmits<{ pick: [call: ShownCall] }>();

const { t } = useI18n();
const list = useTemplateRef("list");
const rows = shallowRef<Rows>({ first: 0, count: 0 });
const isAtHand = computed(
  () => Math.min(rows.value.first + rows.value.count, props.run.depth) <= props.run.calls.length,
);
const fetched = useQuery<ShownCall[]>(
  (engine) => (isAtHand.value ? [] : engine.calls(props.index, props.run.depth, rows.value)),
  [],
);
const calls = computed(() =>
  isAtHand.value
    ? props.run.calls.slice(rows.value.first, rows.value.first + rows.value.count)
    : fetched.value,
);

const Label = computed(() => pictureOf(props.run.scene)?.calls?.Label);

watch(
  () => props.run.step,
  () => list.value?.reveal(0),
);

/** A call that the picture has labelled has no room for its pointers. Its tooltip has them. */
function shownArguments({ arguments: all, label }: ShownCall): string {
  const texts = all.flatMap(({ name, value, passed, isPointer }) => {
    if (label) return isPointer ? [] : [value.startsWith("(") ? value : `${name}=${value}`];
    const first = passed ?? value;
    const named = first.startsWith("→") ? name + first : `${name}=${first}`;
    // "path=&path" would seem to point to itself.
    const given = first === name || first === `&${name}` ? first : named;
    return passed === null ? given : t("calls.changed", { given, value });
  });
  return texts.join(" ");
}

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

function briefArguments({ arguments: all }: ShownCall): string {
  return all.length > 0 ? `(${all.map(({ value }) => value).join(", ")})` : "";
}

function inFull({ name, arguments: all, at }: ShownCall): string {
  return `${name}(${all.map((each) => [each.name, "=", each.value, each.target ?? ""].join(" ").trim()).join(", ")})  ${at.file}:${at.line}`;
}
</script>

<template>
  <VirtualRows
    ref="list"
    class="rows"
    :label="t('calls.title')"
    :total="run.depth"
    @show="rows = $event"
  >
    <!-- Rows that scrolling brings in are no new calls. -->
    <TransitionGroup name="grow" :css="rows.first === 0">
      <button
        v-for="call in calls"
        :key="call.depth"
        class="call"
        :class="{ top: call.depth === run.depth, labelled: call.label }"
        :aria-pressed="call.depth === pickedDepth"
        :title="inFull(call)"
        @click="emit('pick', call)"
      >
        <span class="name" :class="{ whole: !call.label }">{{ call.name }}</span>
        <span class="arguments">{{
          isBrief && !call.label ? briefArguments(call) : shownArguments(call)
        }}</span>
        <span v-if="call.result !== null" class="result"
          >→ {{ call.result.replace(/^→/, "") }}</span
        >
        <span v-else-if="call.choice && !call.label" class="choice"
          >{{ call.choice.name }}={{ call.choice.value }}</span
        >
        <component :is="Label" v-if="Label && call.label" :label="call.label" />
        <span v-else-if="!isBrief" class="line push-right">{{
          t("calls.line", { line: call.at.line })
        }}</span>
      </button>
    </TransitionGroup>
  </VirtualRows>
</template>

<style scoped>
.rows {
  margin-top: 4px;
}

.call {
  display: flex;
  gap: 0.6ch;
  width: 100%;
  height: var(--row);
  padding-inline: var(--inset);
  white-space: nowrap;
}

.call:hover {
  background: var(--chip);
}

.call.top {
  background: var(--current-soft);
}

.call[aria-pressed="true"] {
  background: var(--path-soft);
  box-shadow: inset 3px 0 var(--path);
}

.name,
.arguments {
  overflow: hidden;
  text-overflow: ellipsis;
}

/* In a narrow pane the name shrinks first, so that the arguments stay readable. */
.name {
  flex-shrink: 1000;
  min-width: 3ch;
}

/* Without a label from the picture, the name is what tells one call from another. */
.name.whole {
  flex-shrink: 0;
  max-width: min(16ch, 100%);
}

.result {
  font-weight: 700;
}

.choice {
  margin-left: 1ch;
  color: var(--path);
}

.line {
  flex: none;
  font-family: var(--sans);
  color: var(--dim);
}
</style>
