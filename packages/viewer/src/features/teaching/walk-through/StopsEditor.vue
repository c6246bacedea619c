<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from "vue";
import { t } from "../../../ui/translate";
import { useEngine } from "../../../state/playback/engine";
import { usePlayer } from "../../../state/playback/player";
import { usePlayback } from "../../../state/playback/store";
import { useMaterial } from "../../../state/project/material";
import { useTeaching } from "../../../state/teaching/store";
import { arrange, scriptOf } from "../../../state/touring/arranging";
import { useWalkThrough } from "../../../state/touring/walk-through";
import { usePreferences } from "../../../state/view/preferences";
import UndoButtons from "../../../widgets/UndoButtons.vue";
import ActivityStrip from "../ActivityStrip.vue";
import { useLosses } from "./losses";
import StopFields from "./StopFields.vue";

/** `added` is the index of a stop that has just been added, and has no sentence yet. */
const { wanted } = defineProps<{ wanted: { readonly added?: number } }>();

const [engine, player, playback] = [useEngine(), usePlayer(), usePlayback()];
const [material, teaching, walkThrough] = [useMaterial(), useTeaching(), useWalkThrough()];
const { inLanguage } = usePreferences();
const losses = useLosses();
const [fields, list] = [useTemplateRef("fields"), useTemplateRef("list")];

const stops = computed(() => material.walkThrough);
const chosen = ref(0);
/** Undo may have taken the chosen stop away. With no stops, it is -1. */
const index = computed(() => Math.min(chosen.value, stops.value.length - 1));

async function show(at: number): Promise<void> {
  chosen.value = at;
  const stop = stops.value[at];
  await arrange(stop);
  const slides = await engine.teacher.slides(scriptOf({ at: stop.at, text: "" }));
  if (Array.isArray(slides)) await player.command({ kind: "return", position: slides[0].position });
}

function beginTyping(at: number): void {
  chosen.value = at;
  // A menu that has just closed first hands the focus back to its own button.
  setTimeout(() => fields.value?.focus());
}

async function add(): Promise<void> {
  const at = index.value + 1;
  if (await walkThrough.add(at)) beginTyping(at);
}

function shift(by: number): void {
  const from = index.value;
  walkThrough.reorder(from, from + by);
  chosen.value = from + by;
}

watch(
  () => wanted,
  ({ added }) => (added === undefined ? show(0) : beginTyping(added)),
  { immediate: true },
);
watch(index, async () => {
  await nextTick();
  list.value?.children[index.value]?.scrollIntoView({ block: "nearest", inline: "nearest" });
});
</script>

<template>
  <ActivityStrip class="editor" :label="t('walk-through.title')" @close="teaching.leave">
    <div class="rows">
      <div class="row">
        <ol ref="list" :aria-label="t('walk-through.stops')">
          <li v-for="(stop, at) in stops" :key="at">
            <button
              class="button stop"
              :class="{ lost: losses[at] }"
              :aria-pressed="at === index"
              :title="inLanguage(stop.text)"
              @click="show(at)"
            >
              <b>{{ at + 1 }}</b>
              {{ losses[at] ? t("walk-through.lost") : inLanguage(stop.text).replaceAll("`", "") }}
            </button>
          </li>
        </ol>
        <UndoButtons look="arrows" />
        <button class="button primary" :disabled="!playback.view" @click="add">
          {{ t("teaching.addStop") }}
        </button>
      </div>
      <StopFields
        v-if="index >= 0"
        ref="fields"
        :index="index"
        :stop="stops[index]"
        :loss="losses[index]"
      >
        <button class="button" :disabled="index === 0" @click="shift(-1)">
          {{ t("walk-through.earlier") }}
        </button>
        <button class="button" :disabled="index === stops.length - 1" @click="shift(1)">
          {{ t("walk-through.later") }}
        </button>
        <button
          class="button"
          :disabled="!playback.view"
          :title="t('walk-through.moveHereHint')"
          @click="walkThrough.moveHere(index)"
        >
          {{ t("walk-through.moveHere") }}
        </button>
        <button class="button" @click="walkThrough.remove(index)">
          {{ t("walk-through.remove") }}
        </button>
      </StopFields>
      <p v-else>{{ t("walk-through.none") }}</p>
    </div>
  </ActivityStrip>
</template>

<style scoped>
.rows {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  padding-block: 2px;
  font-size: var(--text-body);
}

.row,
ol {
  display: flex;
  align-items: center;
  gap: var(--gap);
}

ol {
  flex: 1;
  gap: 4px;
  overflow-x: auto;
  list-style: none;
}

li {
  flex: 1 1 0;
  min-width: 3.6em;
  max-width: 12em;
}

.button {
  padding-block: 0.2em;
}

.stop {
  display: block;
  width: 100%;
  padding-inline: 0.5em;
  overflow: hidden;
  text-align: start;
  text-overflow: ellipsis;
}

.stop[aria-pressed="true"] {
  border-color: var(--path);
  background: var(--path-soft);
  color: var(--ink);
}

.stop.lost {
  border-style: dashed;
  color: var(--wrong);
}
</style>
