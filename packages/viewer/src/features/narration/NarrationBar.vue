<script setup lang="ts">
import { asText, inOneLine, type Sentence } from "@mazestep/messages";
import { NOT_LOADED } from "@mazestep/debugger/plain";
import type { RunView } from "@mazestep/workbench";
import { computed } from "vue";
import { t } from "../../ui/translate";
import { useContrast } from "../../state/playback/contrast";
import { usePlayer } from "../../state/playback/player";
import { usePlayback } from "../../state/playback/store";
import { useSideNames } from "../../state/view/side-names";
import { variantOf } from "../../state/project/sides";
import { usePreferences } from "../../state/view/preferences";
import { useTeaching } from "../../state/teaching/store";
import { placeLink } from "../../widgets/place-link";
import RunJumps from "./RunJumps.vue";
import SentenceText from "../../widgets/SentenceText.vue";
import { endingReached } from "../../state/playback/ending";
import { partingSentences } from "./parting";
import { speakersOf } from "./speakers";

const playback = usePlayback();
const player = usePlayer();
const preferences = usePreferences();
const teaching = useTeaching();
const contrast = useContrast();
const { names } = useSideNames();

const runs = computed((): readonly RunView[] => playback.view?.runs ?? []);

const speakers = computed(() => {
  const [left, right] = playback.sides;
  return speakersOf(playback.view, contrast.isApart || left?.lesson !== right?.lesson);
});

const told = computed((): { run: number; sentence: Sentence }[] => {
  const [error] = playback.errors;
  if (playback.failure !== null) {
    const message = playback.failure;
    const text = t(message === NOT_LOADED ? "narration.notLoaded" : "narration.failure", {
      message,
    });
    return [{ run: 0, sentence: [{ style: "plain", text }] }];
  }
  if (error)
    return [{ run: 0, sentence: [...placeLink(error.at), ...preferences.voice.finding(error)] }];
  if (teaching.prompt) return [{ run: 0, sentence: teaching.prompt }];
  const sentences = runs.value.map(({ story, scene }, run) =>
    preferences.voice.story(story, { scene, isBug: playback.sides.map(variantOf).at(run)?.isBug }),
  );
  const parting = teaching.activity ? null : contrast.partingHere;
  const parted =
    parting &&
    (contrast.hasPartner || !runs.value[1].scene) &&
    partingSentences(parting, names.value, sentences, t);
  if (parted) return [{ run: parting.side, sentence: inOneLine(preferences.language, parted) }];
  // One sentence under two runs would be taken to be true of both.
  const needsSide = speakers.value.length < new Set(sentences.map(asText)).size;
  return speakers.value.map((run) => {
    const text = t("narration.side", { side: names.value[run] });
    return {
      run,
      sentence: [...(needsSide ? [{ style: "strong", text } as const] : []), ...sentences[run]],
    };
  });
});

const isWrong = computed(
  () =>
    playback.isStale ||
    playback.failure !== null ||
    speakers.value.some((run) =>
      ["fault", "limit"].includes(endingReached(runs.value[run])?.status ?? ""),
    ),
);
</script>

<template>
  <section class="bar" :class="{ wrong: isWrong }" :aria-label="t('narration.title')">
    <div class="stories" role="status" :aria-live="player.isPlaying ? 'off' : 'polite'">
      <p v-for="({ run, sentence }, index) in told" :key="index">
        <SentenceText :sentence="sentence" :run="run" />
      </p>
    </div>
    <RunJumps v-if="!playback.isStale && !teaching.isPredicting" />
  </section>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--inset);
  /* Always room for a usual sentence, so that the panes above seldom move. */
  min-height: calc(2.7 * var(--text-story) + 14px);
  padding: 0 var(--gap) 0 var(--inset);
  border: 1px solid var(--line);
  border-left: 5px solid var(--current);
  border-radius: var(--radius);
  background: var(--pane);
}

[data-presenting] .bar {
  min-height: calc(2.7 * var(--text-story) + 6px);
}

/* In a narrow bar the sentence takes the whole width, and the jump stands under it. */
@container told (max-width: 420px) {
  .bar {
    flex-direction: column;
    align-items: stretch;
    gap: 2px;
    padding-block: 3px;
  }
}

@media (max-width: 559px) {
  .bar {
    min-height: calc(4.05 * var(--text-story) + var(--touch) + 10px);
  }
}

.wrong {
  border-left-color: var(--wrong);
}

.stories {
  display: flex;
  flex: 1;
  gap: 24px;
  font-size: var(--text-story);
}

p {
  flex: 1;
  margin-block: auto;
}

p:not(:only-child) {
  font-size: var(--text-body);
}
</style>
