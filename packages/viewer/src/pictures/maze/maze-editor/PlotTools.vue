<script setup lang="ts">
import { MAX_SIDE, MIN_GENERATED_SIDE } from "@mazestep/core";
import { LESSONS, type Plot } from "@mazestep/lessons";
import { END, OPENING } from "@mazestep/debugger/plain";
import { MAX_SEED } from "@mazestep/project";
import { computed } from "vue";
import NumberField from "../../../ui/controls/NumberField.vue";
import { mazeOf } from "../board/board";
import { usePlayer } from "../../../state/playback/player";
import { usePlayback } from "../../../state/playback/store";
import { useProject } from "../../../state/project/store";
import { useDrawnMazes } from "../../../state/maze-editor/drawn";
import ToolStrip from "./ToolStrip.vue";

const [project, playback, player, drawn] = [
  useProject(),
  usePlayback(),
  usePlayer(),
  useDrawnMazes(),
];

const plot = computed((): Plot => {
  const { rows, cols } = project.input;
  return { rows, cols, seed: "seed" in project.input ? project.input.seed : 1 };
});

/** The maze is taken from the memory of the finished run, so it is the one that an edit made too. */
async function search(): Promise<void> {
  await player.command({ kind: "return", position: END });
  await playback.untilRecorded();
  const scene = playback.run?.scene;
  if (scene?.verdict.kind !== "carved" || playback.isStale) return;
  project.chooseLesson(
    (LESSONS.find(({ binding }) => binding.rule === "explicit-stack") ?? LESSONS[0]).id,
  );
  drawn.add(mazeOf(scene));
  await playback.startAt(OPENING);
}
</script>

<template>
  <ToolStrip v-if="!project.program">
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
