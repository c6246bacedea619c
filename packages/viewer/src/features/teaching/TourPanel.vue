<script setup lang="ts">
import { tourOf } from "@mazestep/lessons";
import { computed, nextTick, onWatcherCleanup, ref, watch } from "vue";
import { useI18n } from "vue-i18n";
import SentenceText from "../../state/widgets/SentenceText.vue";
import { useEngine } from "../../state/playback/engine";
import { usePlayer } from "../../state/playback/player";
import { usePlayback } from "../../state/playback/store";
import { useProject } from "../../state/project/store";
import { usePreferences } from "../../state/view/preferences";
import ActivityStrip from "./ActivityStrip.vue";
import { vFocus } from "./focus";
import { proseOf } from "./prose";
import { useShowFunction } from "./show-function";
import { useTeaching } from "../../state/teaching/store";

/** A new object each time, so that asking for the same stop goes back to it. */
const { wanted } = defineProps<{ wanted: { readonly stop: number } }>();

const { t } = useI18n();
const [engine, playback, player] = [useEngine(), usePlayback(), usePlayer()];
const [project, teaching, { inLanguage }] = [useProject(), useTeaching(), usePreferences()];
const showFunction = useShowFunction();

const stops = computed(() => (project.program ? [] : tourOf(project.lesson)));
const number = computed(() => Math.min(wanted.stop, stops.value.length));
const stop = computed(() => stops.value.at(number.value - 1));
const isLast = computed(() => number.value === stops.value.length);
const isAbsent = ref(false);

/** The lesson's usual maze, unless that is the one on show. */
const usualMaze = computed(() => {
  const { input } = project.lesson;
  return "maze" in input && input.maze !== project.mazeName ? input.maze : null;
});

async function visit(): Promise<void> {
  if (!stop.value) return;
  let isWanted = true;
  onWatcherCleanup(() => (isWanted = false));
  const { at, variant = project.lesson.variants[0].id, isComparing = false } = stop.value;
  isAbsent.value = false;
  player.pause();
  project.choose({ variant, isComparing, sides: null });
  await playback.untilOpen();
  if (!isWanted) return;
  if (at === "end") return player.command({ kind: "end" });
  const step = await engine.teacher.find(at);
  if (!isWanted) return;
  isAbsent.value = step === null;
  if (step === null) return;
  await player.command({ kind: "seek", run: project.sides.length - 1, step });
  await nextTick();
  if (isWanted && stop.value?.function) showFunction(stop.value.function);
}

watch([() => wanted, () => project.mazeName], visit, { immediate: true });
</script>

<template>
  <ActivityStrip :label="t('teaching.tour')" @close="teaching.leave">
    <p aria-live="polite">
      <template v-if="stop">
        <b class="title">{{ number }}/{{ stops.length }} {{ inLanguage(stop.title) }}</b>
        <SentenceText
          :sentence="proseOf(isAbsent ? t('teaching.absent') : inLanguage(stop.text))"
        />
        <button v-if="isAbsent && usualMaze" class="link" @click="project.choose({ maze: null })">
          {{ t("teaching.usualMaze", { maze: usualMaze }) }}
        </button>
      </template>
      <template v-else>{{ t("teaching.noTour") }}</template>
    </p>
    <template v-if="stop" #buttons>
      <button class="button" :disabled="number === 1" @click="teaching.tour(number - 1)">
        {{ t("teaching.previous") }}
      </button>
      <button
        v-focus
        class="button primary"
        @click="isLast ? teaching.leave() : teaching.tour(number + 1)"
      >
        {{ t(isLast ? "teaching.finish" : "teaching.next") }}
      </button>
    </template>
  </ActivityStrip>
</template>

<style scoped>
.title {
  margin-right: 0.6em;
  color: var(--path);
}

.link {
  margin-left: 0.4em;
}
</style>
