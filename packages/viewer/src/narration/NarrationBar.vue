<script setup lang="ts">
import type { Sentence } from "@mazestep/messages";
import type { RunView } from "@mazestep/scene";
import { comparePositions, OPENING } from "@mazestep/scene/plain";
import { computed } from "vue";
import { useI18n } from "vue-i18n";
import { usePlayer } from "../playback/player";
import { usePlayback } from "../playback/store";
import { variantOf } from "../project/sides";
import { usePreferences } from "../shell/preferences";
import { placeLink } from "./place-link";
import SentenceText from "./SentenceText.vue";

const { t } = useI18n();
const playback = usePlayback();
const player = usePlayer();
const preferences = usePreferences();

const runs = computed((): readonly RunView[] => playback.view?.runs ?? []);

/** Two lessons each get their say. Of two variants the right one speaks, unless it is being held. */
const speakers = computed((): number[] => {
  const [left, right] = runs.value;
  if (!right) return left ? [0] : [];
  if (playback.sides[0].lesson !== playback.sides[1].lesson) return [0, 1];
  const isHeld = comparePositions(right.position, left.position) < 0 && left.story.kind !== "ended";
  return [isHeld ? 0 : 1];
});

const told = computed((): { run: number; sentence: Sentence }[] => {
  const [error] = playback.errors;
  if (playback.failure !== null)
    return [
      {
        run: 0,
        sentence: [{ style: "plain", text: t("narration.failure", { message: playback.failure }) }],
      },
    ];
  if (error)
    return [{ run: 0, sentence: [...placeLink(error.at), ...preferences.voice.finding(error)] }];
  return speakers.value.map((run) => {
    const { story, scene } = runs.value[run];
    return {
      run,
      sentence: preferences.voice.story(story, {
        scene,
        isBug: variantOf(playback.sides[run]).isBug,
      }),
    };
  });
});

const isWrong = computed(
  () =>
    playback.isStale ||
    playback.failure !== null ||
    speakers.value.some((run) => {
      const { story } = runs.value[run];
      return story.kind === "ended" && story.ending.status !== "exited";
    }),
);

/** Alone, a run offers it only once the pointers are joined, so as not to give the bug away. */
const join = computed(() => {
  const run = runs.value.findIndex(
    ({ joinStep, step }) => joinStep !== null && (runs.value.length > 1 || joinStep < step),
  );
  const step = runs.value[run]?.joinStep;
  return step && !playback.isStale ? { run, step } : null;
});
const difference = computed(() => (playback.isStale ? null : (playback.view?.difference ?? null)));
</script>

<template>
  <section class="bar" :class="{ wrong: isWrong }" :aria-label="t('narration.title')">
    <div class="stories" role="status" :aria-live="player.isPlaying ? 'off' : 'polite'">
      <p v-for="({ run, sentence }, index) in told" :key="index">
        <SentenceText :sentence="sentence" :run="run" />
      </p>
    </div>
    <div v-if="join || (difference && speakers.length === 1)" class="jumps">
      <button v-if="join" class="button" @click="player.command({ kind: 'seek', ...join })">
        {{ t("narration.join") }}
      </button>
      <button
        v-if="difference"
        class="button"
        @click="player.command({ kind: 'return', position: { ...OPENING, move: difference } })"
      >
        {{ t("narration.difference") }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--inset);
  /* Always room for two lines, so that the panes above never move. */
  height: calc(2.7 * var(--text-story) + 14px);
  padding: 0 var(--gap) 0 var(--inset);
  border: 1px solid var(--line);
  border-left: 5px solid var(--current);
  border-radius: var(--radius);
  background: var(--pane);
}

.wrong {
  border-left-color: var(--wrong);
}

.stories {
  display: flex;
  flex: 1;
  gap: 24px;
  max-height: 100%;
  overflow-y: auto;
  font-size: var(--text-story);
}

p {
  flex: 1;
  margin-block: auto;
}

p:not(:only-child) {
  font-size: var(--text-body);
}

.jumps {
  display: grid;
  gap: 2px;
  font-size: var(--text-small);
}

.jumps .button:not(:only-child) {
  padding-block: 0.2em;
}
</style>
