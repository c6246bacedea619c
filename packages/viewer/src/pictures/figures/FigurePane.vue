<script setup lang="ts">
import type { FigurePart, Scroll } from "@mazestep/scene";
import { computed } from "vue";
import { useDebugger } from "../../state/debugging/store";
import { useValueHistory } from "../../state/debugging/value-history";
import { useEngine } from "../../state/playback/engine";
import { useQuery } from "../../state/playback/query";
import { usePlayback } from "../../state/playback/store";
import { useAppearance } from "../../state/view/appearance";
import { FIGURES } from "../figure-list";
import FigureFrame from "../parts/FigureFrame.vue";
import FigureLegend from "../parts/FigureLegend.vue";
import { useFrame } from "../parts/frame";
import { useFigures } from "./store";

/** `index` is the run, where two stand side by side. */
const { kind, index = 0 } = defineProps<{ kind: string; index?: number }>();

const [figures, engine, playback] = [useFigures(), useEngine(), usePlayback()];
const [appearance, debug, history] = [useAppearance(), useDebugger(), useValueHistory()];
const wanted = computed(() => ({ index, kind, choices: figures.choices }));

async function pick(part: FigurePart): Promise<void> {
  const subject = debug.isAvailable && (await engine.figures.subjectOf(wanted.value, part));
  if (subject) history.open([subject]);
}

const frame = useFrame(() => playback.view?.runs.at(index)?.step, pick);
const scene = useQuery(
  (engine) => (figures.areOutdated ? null : engine.figures.scene(wanted.value, frame.window())),
  null,
);
const scroll = computed(() =>
  scene.value && "scroll" in scene.value ? (scene.value.scroll as Scroll) : null,
);
</script>

<template>
  <FigureFrame :frame="frame" :scroll="scroll">
    <component :is="FIGURES.get(kind)" v-if="scene?.kind === kind" :scene="scene" />
  </FigureFrame>
  <FigureLegend v-if="!appearance.isPresenting" :kind="kind" />
</template>
