<script setup lang="ts">
import { MAX_SIDE, MIN_GENERATED_SIDE } from "@mazestep/core";
import { LESSONS, type Plot } from "@mazestep/lessons";
import { END, OPENING } from "@mazestep/debugger/plain";
import { MAX_SEED } from "@mazestep/project";
import NumberField from "../../../ui/controls/NumberField.vue";
import { mazeOf } from "../board/board";
import { usePlayer } from "../../../state/playback/player";
import { useDriver } from "../../../state/playback/driver";
import { usePlayback } from "../../../state/playback/store";
import { useProject } from "../../../state/project/store";
import { useDrawnMazes } from "../../../state/maze-editor/drawn";
import ToolStrip from "./ToolStrip.vue";
import { ifMaze } from "../board/if-maze";

defineProps<{ plot: Plot }>();

const [project, playback, player] = [useProject(), usePlayback(), usePlayer()];
const [drawn, driver] = [useDrawnMazes(), useDriver()];

/** The maze is taken from the memory of the finished run, so it is the one that an edit made too. */
async function search(): Promise<void> {
  await player.command({ kind: "return", position: END });
  await driver.untilRecorded();
  const scene = ifMaze(playback.run?.scene);
  if (scene?.verdict.kind !== "carved" || playback.isStale) return;
  project.chooseLesson(
    (LESSONS.find(({ binding }) => binding?.rule === "explicit-stack") ?? LESSONS[0]).id,
  );
  drawn.add(mazeOf(scene));
  await driver.startAt(OPENING);
}
</script>

<template>
  <ToolStrip>
    <NumberField
      :label="$t('maze-editor.size')"
      :min="MIN_GENERATED_SIDE"
      :max="MAX_SIDE"
      :model-value="plot.rows"
      @update:model-value="project.choose({ plot: { ...plot, rows: $event, cols: $event } })"
    />
    <NumberField
      :label="$t('maze-editor.seed')"
      :min="0"
      :max="MAX_SEED"
      :model-value="plot.seed"
      @update:model-value="project.choose({ plot: { ...plot, seed: $event } })"
    />
    <button class="button" @click="search">{{ $t("maze-editor.searchIt") }}</button>
  </ToolStrip>
</template>
