<script setup lang="ts">
import { computed, nextTick, onWatcherCleanup, ref, watch } from "vue";
import { useI18n } from "vue-i18n";
import SentenceText from "../../state/widgets/SentenceText.vue";
import { useEngine } from "../../state/playback/engine";
import { usePlayer } from "../../state/playback/player";
import { useDriver } from "../../state/playback/driver";
import { useMaterial } from "../../state/project/material";
import { useMazeInput } from "../../state/project/maze-input";
import { useLineup } from "../../state/project/lineup";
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
const [engine, player, material] = [useEngine(), usePlayer(), useMaterial()];
const [mazeInput, lineup, driver] = [useMazeInput(), useLineup(), useDriver()];
const [project, teaching, { inLanguage }] = [useProject(), useTeaching(), usePreferences()];
const showFunction = useShowFunction();

const number = computed(() => Math.min(wanted.stop, material.tour.length));
const stop = computed(() => material.tour.at(number.value - 1));
const isLast = computed(() => number.value === material.tour.length);
const isAbsent = ref(false);

/** The usual maze, unless that is the one on show. */
const usualMaze = computed(() =>
  material.usualMaze === mazeInput.name ? null : material.usualMaze,
);

async function visit(): Promise<void> {
  if (!stop.value) return;
  let isWanted = true;
  onWatcherCleanup(() => (isWanted = false));
  const { at, variant = material.variants[0].id, isComparing = false } = stop.value;
  isAbsent.value = false;
  player.pause();
  project.choose({ variant, isComparing, sides: null });
  await driver.untilOpen();
  if (!isWanted) return;
  if (at === "end") return player.command({ kind: "end" });
  const step = await engine.teacher.find(at);
  if (!isWanted) return;
  isAbsent.value = step === null;
  if (step === null) return;
  await player.command({ kind: "seek", run: lineup.sides.length - 1, step });
  await nextTick();
  if (isWanted && stop.value?.function) showFunction(stop.value.function);
}

watch([() => wanted, () => mazeInput.name], visit, { immediate: true });
</script>

<template>
  <ActivityStrip :label="t('teaching.tour')" @close="teaching.leave">
    <p aria-live="polite">
      <template v-if="stop">
        <b class="title">{{ number }}/{{ material.tour.length }} {{ inLanguage(stop.title) }}</b>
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
