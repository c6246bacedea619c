<script setup lang="ts">
import type { ConsoleView, OutputLine, Rows } from "@mazestep/debugger";
import { computed, shallowRef, useTemplateRef, watch } from "vue";
import VirtualRows from "../../ui/controls/VirtualRows.vue";
import { useEngine } from "../../state/playback/engine";
import { usePlayer } from "../../state/playback/player";
import { useQuery } from "../../state/playback/query";
import { usePlayback } from "../../state/playback/store";
import { useProject } from "../../state/project/store";
import { useWaiting } from "../../state/playback/waiting";
import { useAppearance } from "../../state/view/appearance";
import { useHelp } from "../../state/answers/help";
import { useWhy } from "../../state/answers/why";
import { isWord, piecesOf, type Piece } from "../../state/answers/pieces";
import { useDebugger } from "../../state/debugging/store";
import GrowingRoom from "./GrowingRoom.vue";
import InputBar from "./InputBar.vue";
import { styleOf } from "./looks";
import { useGuide } from "../../state/project/guide";

/** Each word that can be asked about is an element, so a very long line has none. */
const MAX_ASKED = 500;

/** `run` is 1 for the right one of two. The input is the same for both, and is typed on the left. */
const { run = 0 } = defineProps<{ run?: number }>();

const [engine, playback, player, project] = [useEngine(), usePlayback(), usePlayer(), useProject()];
const appearance = useAppearance();
const list = useTemplateRef("list");
const rows = shallowRef<Rows>({ first: 0, count: 0 });
const shown = useQuery<ConsoleView | null>(({ console }) => console.view(rows.value, run), null);

const total = computed(() => shown.value?.total ?? 0);

/** Until the user chooses, it grows to show a waiting program's menu, but never over a maze. */
const wantsGrown = shallowRef<boolean | null>(null);
const isWaiting = useWaiting();
const isGrown = computed({
  get: () =>
    wantsGrown.value ??
    (isWaiting.value && run === 0 && !playback.run?.scene && !appearance.isCompact),
  set: (wanted) => (wantsGrown.value = wanted),
});
watch(
  () => project.key,
  () => (wantsGrown.value = null),
);

/** The dialog must stay while its text is deleted to the last character. */
const isEditingInput = shallowRef(false);
const hasInput = computed(() => {
  // Present and the half of a side have no room for the bar, until the program asks for input.
  if (appearance.isPresenting || project.choice.isComparing) return isWaiting.value;
  const { input, isInputClosed } = project.settings;
  return Boolean(input || isInputClosed) || shown.value?.ending?.status === "waiting";
});

// A long line brings a scroll bar, which takes some of the height.
watch(
  [() => shown.value?.latest, () => rows.value.count, () => list.value?.height],
  ([latest = 0]) => list.value?.reveal(latest),
  { flush: "post" },
);

const textOf = ({ spans }: OutputLine): string => spans.map(({ text }) => text).join("");

/** Beside a guide, a click on a line only goes to its step, until Why? has been opened. */
const [why, help, debug, guide] = [useWhy(), useHelp(), useDebugger(), useGuide()];
const canAsk = computed(
  () => debug.isAvailable && !appearance.isPresenting && (guide.isEmpty || help.isOpen),
);

/** `start` is the word's offset in the span. */
function ask({ spans, offset }: OutputLine, span: number, { text, start }: Piece): void {
  const before = textOf({ spans: spans.slice(0, span), offset }) + spans[span].text.slice(0, start);
  void why.ask({ kind: "shown", offset, before, word: text });
}

/** A key cannot point at a word, so it asks about the line's last number, or else its last word. */
function askByKey(line: OutputLine): void {
  const text = textOf(line);
  const words = piecesOf(text).filter(isWord);
  const word = words.filter((each) => /\d/.test(each.text)).at(-1) ?? words.at(-1);
  if (word && canAsk.value && help.isOpen) ask({ ...line, spans: [{ text }] }, 0, word);
}

async function follow({ offset }: OutputLine): Promise<void> {
  const step = await engine.console.stepOf(offset, run).catch(playback.fail);
  if (step) await player.command({ kind: "seek", run, step });
}
</script>

<template>
  <GrowingRoom v-model="isGrown" :is-worth-growing="total > 1 && total >= rows.count - 1">
    <VirtualRows
      ref="list"
      class="output"
      :class="{ terminal: shown?.isTerminal }"
      :label="$t('output.title')"
      :total="total"
      @show="rows = $event"
    >
      <template v-for="(line, index) in shown?.lines" :key="index">
        <button
          v-if="line.spans.length > 0"
          class="line"
          :title="$t('output.jump')"
          :aria-label="textOf(line).trim() || undefined"
          @click="follow(line)"
          @keydown.enter="askByKey(line)"
        >
          <span v-for="(span, at) in line.spans" :key="at" :style="styleOf(span)">
            <template v-if="canAsk && span.text.length <= MAX_ASKED">
              <i
                v-for="piece in piecesOf(span.text)"
                :key="piece.start"
                :class="{ word: isWord(piece) }"
                :title="isWord(piece) ? $t('why.about', { what: piece.text }) : undefined"
                @click="isWord(piece) && ask(line, at, piece)"
                v-text="piece.text"
              />
            </template>
            <template v-else>{{ span.text }}</template>
          </span>
        </button>
        <div v-else class="line" />
      </template>
    </VirtualRows>
    <InputBar
      v-if="run === 0 && (hasInput || isEditingInput)"
      v-model="isEditingInput"
      :ending="shown?.ending ?? null"
    />
  </GrowingRoom>
</template>

<style scoped>
.scroller.output {
  flex-basis: auto;
  border-top: 4px solid transparent;
}

.terminal {
  /* Closer than other lists, since programs draw with their lines. */
  --row: calc(var(--text-code) + 4px);
  --chip: var(--console-hover);
  color-scheme: dark;
  background: var(--console);
  color: var(--console-ink);
}

.line {
  display: block;
  text-align: left;
  min-width: 100%;
  height: var(--row);
  padding-inline: var(--inset);
  white-space: pre;
  user-select: text;
}

.line:where(button):hover {
  background: var(--chip);
}

i {
  font-style: normal;
}

.word:hover {
  outline: 1px solid;
  border-radius: 2px;
}

span {
  display: inline-block;
  vertical-align: top;
  text-align: center;
}
</style>
