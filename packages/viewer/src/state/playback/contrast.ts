import type { Command } from "@mazestep/debugger";
import type { Bilingual } from "@mazestep/lessons";
import type { Side } from "@mazestep/project";
import type { Contrast, Parting } from "@mazestep/workbench";
import { defineStore } from "pinia";
import { computed, onWatcherCleanup, shallowRef, watch } from "vue";
import { areWrittenApart, differingLines, type OwnLines } from "../project/differing-lines";
import { useLineup } from "../project/lineup";
import { useMaterial } from "../project/material";
import { isPartner } from "../project/own-bug";
import { variantOf } from "../project/sides";
import { useProject } from "../project/store";
import { useDriver } from "./driver";
import { useEngine } from "./engine";
import { usePlayback } from "./store";

type Pair = readonly [base: Side, variant: Side];

const NO_LINES: OwnLines = [[], []];

/** With one run on show, a parting is a step of that run. */
export function toParting({ steps, side }: Parting, runCount: number = 2): Command {
  return { kind: "seek", run: Math.min(side, runCount - 1), step: steps[side] };
}

/** How the run on show differs from the right variant or, side by side, from the run on the left. */
export const useContrast = defineStore("contrast", () => {
  const [project, material, lineup] = [useProject(), useMaterial(), useLineup()];
  const [engine, driver, playback] = [useEngine(), useDriver(), usePlayback()];

  /** Null for one run that has no bug, and for two lessons. */
  const pair = computed((): Pair | null => {
    const [first, second] = lineup.sides;
    if (second) return first.lesson === second.lesson ? [first, second] : null;
    const right = material.variants.at(0)?.id;
    return first && right && first.variant !== right ? [{ ...first, variant: right }, first] : null;
  });

  const variants = computed(() => pair.value?.map(variantOf) ?? []);

  const linesOf = ([base, variant]: readonly Side[]): OwnLines =>
    differingLines(lineup.projectOf(base).files, lineup.projectOf(variant).files);
  const differing = computed((): OwnLines => (pair.value ? linesOf(pair.value) : NO_LINES));
  /** Two programs that were written apart differ in nearly every line, so none is singled out. */
  const isApart = computed(
    () =>
      lineup.sides.length === 2 &&
      areWrittenApart(
        lineup.projects.map(({ files }) => files),
        differing.value,
      ),
  );
  const lines = computed(() => (isApart.value ? NO_LINES : differing.value));
  const hasPartner = computed(() => lineup.sides.some(isPartner));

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
      const { projects } = lineup;
      const { cases, comparison = cases || isApart.value ? "words" : "exact" } = project.settings;
      const answer = await engine.contrasts
        .against(lineup.projectOf(base), asked, { isApart: isApart.value, comparison })
        .catch(playback.fail);
      if (answer && answer.basis !== "moves") await driver.refresh();
      if (isWanted && projects === lineup.projects) found.value = answer ?? null;
    },
    { immediate: true },
  );

  /** Side by side, the parting at which the runs stand. */
  const partingHere = computed((): Parting | null => {
    const { runs = [], waiting } = playback.view ?? {};
    const isHere = ({ by, steps, side }: Parting): boolean =>
      runs[side].step === steps[side] &&
      (by === "finding" || found.value?.basis === "moves"
        ? waiting !== side
        : runs[1 - side].step === steps[1 - side]);
    return (runs.length === 2 && found.value?.partings.find(isHere)) || null;
  });

  return { pair, variants, lines, isApart, hasPartner, meaning, found, partingHere };
});
