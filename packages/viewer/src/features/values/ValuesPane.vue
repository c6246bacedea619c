<script setup lang="ts">
import type { Rows, ValueRow, ValueRows } from "@mazestep/debugger";
import { computed, ref, shallowRef, useId, useTemplateRef } from "vue";
import VirtualRows from "../../ui/controls/VirtualRows.vue";
import { useMarks } from "../../state/debugging/marks";
import { useUnsent } from "../../state/editing/unsent";
import { useValueHistory } from "../../state/debugging/value-history";
import { useQuery } from "../../state/playback/query";
import { usePlayback } from "../../state/playback/store";
import { useOpenedValues } from "../../state/debugging/opened-values";
import { widthsOf } from "../../pictures/viewport/strips";
import ValueLine from "./ValueLine.vue";

const [playback, marks, history, tree] = [
  usePlayback(),
  useMarks(),
  useValueHistory(),
  useOpenedValues(),
];
const list = useTemplateRef("list");
const rows = shallowRef<Rows>({ first: 0, count: 0 });
const values = useQuery<ValueRows | null>(
  (engine) =>
    engine.inspector.values({
      depth: playback.depth,
      watches: marks.current.watches,
      opened: tree.opened,
      closed: tree.closed,
      scrolled: tree.scrolled,
      rows: rows.value,
    }),
  null,
);

const cellWidths = computed(() =>
  widthsOf(
    values.value?.rows.map(({ value }) => (value && "strip" in value ? value.strip : null)) ?? [],
  ),
);

const draft = useUnsent("watch");
function addWatch(): void {
  const text = draft.value.trim();
  const { watches } = marks.current;
  if (text && !watches.includes(text)) marks.change({ watches: [...watches, text] });
  tree.setOpen(["watches"], true);
  list.value?.reveal(marks.current.watches.length);
  draft.value = "";
}

function removeWatch({ keys }: ValueRow): void {
  if (keys.length === 2 && keys[0] === "watches")
    marks.change({ watches: marks.current.watches.filter((each) => each !== keys[1]) });
}

function ask({ value, keys, isOpen }: ValueRow): void {
  if (value && "subject" in value && value.subject) history.open([value.subject]);
  else tree.setOpen(keys, !isOpen);
}

/** The keyboard's row, counted in the whole tree. */
const id = useId();
const active = ref(0);
const activeRow = computed(() => values.value?.rows[active.value - rows.value.first]);

function press(event: KeyboardEvent): void {
  const row = activeRow.value;
  const { key } = event;
  if (key === "ArrowDown" || key === "ArrowUp") {
    const wanted = row ? active.value + (key === "ArrowDown" ? 1 : -1) : rows.value.first;
    active.value = Math.max(0, Math.min(wanted, (values.value?.total ?? 1) - 1));
    list.value?.reveal(active.value);
  } else if (!row) return;
  else if (key === "ArrowRight" || key === "ArrowLeft")
    tree.setOpen(row.keys, key === "ArrowRight");
  else if (key === "Enter" || key === " ") ask(row);
  else if (key === "Delete") removeWatch(row);
  else return;
  event.preventDefault();
}
</script>

<template>
  <VirtualRows
    ref="list"
    class="tree"
    role="tree"
    :label="$t('values.title')"
    :total="values?.total ?? 0"
    :aria-activedescendant="activeRow && id"
    @show="rows = $event"
    @keydown="press"
  >
    <ValueLine
      v-for="row in values?.rows"
      :id="row === activeRow ? id : undefined"
      :key="JSON.stringify(row.keys)"
      :class="{ active: row === activeRow }"
      :row="row"
      :cell-widths="cellWidths"
      @toggle="tree.setOpen(row.keys, !row.isOpen)"
      @ask="ask(row)"
      @remove="removeWatch(row)"
    />
  </VirtualRows>
  <form @submit.prevent="addWatch">
    <input
      v-model="draft"
      :aria-label="$t('values.addWatch')"
      :placeholder="$t('values.addWatch')"
      spellcheck="false"
    />
  </form>
</template>

<style scoped>
.tree:focus-visible .active {
  background: var(--path-soft);
}

input {
  display: block;
  width: 100%;
  padding: 4px var(--inset);
  border: 0;
  border-top: 1px solid var(--line);
  background: none;
  font: var(--text-code) var(--mono);
  font-variant-ligatures: none;
}

input::placeholder {
  color: var(--dim);
  font-family: var(--sans);
}
</style>
