<script setup lang="ts">
import { looksLikeWorkbook, MAX_MAZE_BYTES, MAX_SIDE, readMaze } from "@mazestep/core";
import type { Cell, MazeChoices, MazeProblem } from "@mazestep/core";
import { decode, ENCODINGS, stemOf, type Encoding } from "@mazestep/project";
import { refDebounced } from "@vueuse/core";
import { computed, ref, shallowRef, watch } from "vue";
import { t } from "../../../ui/translate";
import CodeArea from "../../../ui/controls/CodeArea.vue";
import ModalDialog from "../../../ui/controls/ModalDialog.vue";
import SegmentedChoice from "../../../ui/controls/SegmentedChoice.vue";
import BringBack from "../../../widgets/BringBack.vue";
import { useDialogText } from "../../../state/editing/unsent";
import { boardOf } from "../board/board";
import MazeBoard from "../board/MazeBoard.vue";
import { usePreferences } from "../../../state/view/preferences";
import { useDrawnMazes } from "../../../state/maze-editor/drawn";
import { useMazeEditor } from "../../../state/maze-editor/store";
import { useFilePicker } from "../../../ui/controls/file-picker";

/** A text area takes seconds to lay out more than this. */
const MAX_SHOWN = 100_000;

const props = defineProps<{ source: File | string }>();
const [editor, preferences] = [useMazeEditor(), usePreferences()];

const text = ref("");
/** What was typed or pasted in the field, for the next time that the dialog is opened. */
const { text: unsent, clear } = useDialogText("maze");
/** Of the file that the text came from, which names the maze. */
let fileName: string | undefined;
const choices = shallowRef<MazeChoices>({});
const end = ref<"entry" | "exit">("entry");
/** Why the file that was chosen gave no text. */
const refused = shallowRef<
  MazeProblem | { kind: "encoding"; file: File; encoding: Encoding } | null
>(null);

const settled = refDebounced(text, 100);
const reading = computed(() =>
  settled.value.trim() === "" ? null : readMaze(settled.value, choices.value),
);
/** Without the choices, so that one that leads nowhere can still be changed. */
const plain = computed(() =>
  reading.value?.kind === "problem" ? readMaze(settled.value) : reading.value,
);
const shown = computed(() => (plain.value?.kind === "maze" ? plain.value : null));
watch(text, () => ([choices.value, refused.value] = [{}, null]), { flush: "sync" });

async function load(source: File | string, encoding: Encoding = ENCODINGS[0]): Promise<void> {
  if (typeof source === "string") return void (text.value = source || unsent.value);
  fileName = stemOf(source.name);
  if (source.size > MAX_MAZE_BYTES)
    return void (refused.value = { kind: "too-large", limit: MAX_SIDE });
  const bytes = await source.arrayBuffer();
  if (looksLikeWorkbook(new Uint8Array(bytes))) return void (refused.value = { kind: "workbook" });
  const decoded = decode(bytes, encoding);
  if (decoded === null) return void (refused.value = { kind: "encoding", file: source, encoding });
  if (decoded.trim() === "") return void (refused.value = { kind: "empty" });
  text.value = decoded;
  refused.value = null;
}

watch(
  () => props.source,
  (source) => load(source),
  { immediate: true },
);
const pick = useFilePicker((files) => load(files[0]));

function setEnd(cell: Cell): void {
  choices.value = {
    ...choices.value,
    ...(end.value === "entry" ? { entry: cell } : { exits: [cell] }),
  };
}

function use(): void {
  if (reading.value?.kind === "maze") useDrawnMazes().add(reading.value.maze, fileName);
  if (unsent.value === text.value) clear();
  editor.dialog = null;
}
</script>

<template>
  <ModalDialog :title="t('maze-editor.openTitle')" :width="760" @close="editor.dialog = null">
    <div class="columns">
      <div class="column">
        <CodeArea
          v-if="text.length <= MAX_SHOWN"
          v-model="text"
          :label="t('maze-editor.text')"
          :placeholder="t('maze-editor.pasteHere')"
          @update:model-value="unsent = $event"
        />
        <p v-else class="placeholder">{{ t("maze-editor.tooLongToShow") }}</p>
        <BringBack field="maze" @restore="text = unsent = $event" />
        <button class="button" @click="pick({ multiple: false })">
          {{ t("maze-editor.chooseFile") }}
        </button>
      </div>
      <div v-if="shown" class="column">
        <MazeBoard :board="boardOf(shown.maze)" @pick="setEnd" />
        <div v-if="shown.symbols.length > 1" class="setting">
          {{ t("maze-editor.wallIs") }}
          <SegmentedChoice
            :label="t('maze-editor.wallIs')"
            :options="shown.symbols.map((value) => ({ value, label: value === ' ' ? '␣' : value }))"
            :model-value="choices.wall ?? shown.wall"
            @update:model-value="choices = { wall: $event }"
          />
        </div>
        <div class="setting">
          {{ t("maze-editor.clickSets") }}
          <SegmentedChoice
            v-model="end"
            :label="t('maze-editor.clickSets')"
            :options="[
              { value: 'entry', label: `☆ ${t('maze.entry')}` },
              { value: 'exit', label: `★ ${t('maze.exit')}` },
            ]"
          />
        </div>
      </div>
    </div>
    <div class="notes" role="status">
      <p v-if="refused && refused.kind !== 'encoding'" class="problem">
        {{ preferences.voice.mazeProblem(refused) }}
      </p>
      <p v-else-if="refused" class="problem setting">
        {{
          t("maze-editor.notText", {
            name: refused.file.name,
            encoding: refused.encoding,
          })
        }}
        <button
          v-for="encoding in ENCODINGS.slice(1)"
          :key="encoding"
          class="link"
          @click="load(refused.file, encoding)"
        >
          {{ encoding }}
        </button>
      </p>
      <p v-else-if="reading?.kind === 'problem'" class="problem">
        {{ preferences.voice.mazeProblem(reading.problem) }}
      </p>
      <template v-else-if="reading">
        <p>{{ t("maze-editor.read", { rows: reading.maze.rows, cols: reading.maze.cols }) }}</p>
        <p v-for="(assumption, index) in reading.assumptions" :key="index" class="assumed">
          {{ preferences.voice.mazeAssumption(assumption) }}
        </p>
      </template>
    </div>
    <template #buttons>
      <button
        class="button primary"
        :disabled="reading?.kind !== 'maze' || refused !== null || settled !== text"
        @click="use"
      >
        {{ t("maze-editor.use") }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(250px, 1fr));
  gap: var(--inset);
}

.column {
  display: flex;
  flex-direction: column;
  gap: var(--gap);
  height: min(400px, 55dvh);
}

textarea {
  flex: 1;
}

.setting {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--gap);
}

.notes {
  width: 0;
  min-width: 100%;
  min-height: 5.5em;
}
.assumed {
  color: var(--caution);
}
</style>
