import type { Bilingual } from "@mazestep/lessons";
import type { Side } from "@mazestep/project";
import type { Contrast } from "@mazestep/workbench";
import { defineStore } from "pinia";
import { computed, onWatcherCleanup, shallowRef, watch } from "vue";
import { differingLines, type OwnLines } from "../project/differing-lines";
import { useLineup } from "../project/lineup";
import { useMaterial } from "../project/material";
import { variantOf } from "../project/sides";
import { useDriver } from "./driver";
import { useEngine } from "./engine";
import { usePlayback } from "./store";

type Pair = readonly [base: Side, variant: Side];

/** How the run on show differs from the right variant or, side by side, from the run on the left. */
export const useContrast = defineStore("contrast", () => {
  const [material, lineup] = [useMaterial(), useLineup()];
  const [engine, driver, playback] = [useEngine(), useDriver(), usePlayback()];

  /** Null where there are not two forms of one program. */
  const pair = computed((): Pair | null => {
    const [first, second] = lineup.sides;
    if (second) return first.lesson === second.lesson ? [first, second] : null;
    const right = material.variants.at(0)?.id;
    return first && right && first.variant !== right ? [{ ...first, variant: right }, first] : null;
  });

  const variants = computed(() => pair.value?.map(variantOf) ?? []);

  const linesOf = ([base, variant]: readonly Side[]): OwnLines =>
    differingLines(lineup.projectOf(base).files, lineup.projectOf(variant).files);
  const lines = computed((): OwnLines => (pair.value ? linesOf(pair.value) : [[], []]));

  /** The variant's sentence is about its lines as they came, so an edit of those lines withdraws it. */
  const meaning = computed((): Bilingual | null => {
    const [base, variant] = variants.value;
    if (!pair.value || !variant.meaning || base.isBug) return null;
    const original = linesOf(pair.value.map((side) => ({ ...side, isOriginal: true })));
    const textOf = (own: OwnLines): string =>
      JSON.stringify(own.map((side) => side.map(({ text }) => text)));
    return textOf(original) === textOf(lines.value) ? variant.meaning : null;
  });

  /** What the engine has found by running both. Null until it has. */
  const found = shallowRef<Contrast | null>(null);
  watch(
    () => [lines.value, lineup.projects],
    () => (found.value = null),
    { flush: "sync" },
  );
  watch(
    () => driver.openings,
    async () => {
      let isWanted = true;
      onWatcherCleanup(() => (isWanted = false));
      await driver.untilRecorded();
      const [asked, base] = [lines.value, pair.value?.[0]];
      if (!isWanted || !base || !playback.view) return;
      const answer = await engine.contrasts
        .against(lineup.projectOf(base), asked)
        .catch(playback.fail);
      if (isWanted && asked === lines.value) found.value = answer ?? null;
    },
    { immediate: true },
  );

  return { pair, variants, lines, meaning, found };
});
