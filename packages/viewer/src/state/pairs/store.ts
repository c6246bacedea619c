import { isSameValue, type Partner, type Side } from "@mazestep/project";
import { until } from "@vueuse/core";
import { defineStore } from "pinia";
import { computed } from "vue";
import { toParting, useContrast } from "../playback/contrast";
import { useDriver } from "../playback/driver";
import { usePlayer } from "../playback/player";
import { usePlayback } from "../playback/store";
import { programsIn } from "../programs/names";
import { useLineup } from "../project/lineup";
import { useMaterial } from "../project/material";
import { isPartner, ownSide, PARTNER } from "../project/own-bug";
import { partnerFrom } from "../project/partners";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { useVersions } from "./versions";
import { useFiles } from "../programs/files";

/** A source that can stand beside the open program. An earlier version has the time when it ran. */
export interface Candidate {
  readonly partner: Partner;
  readonly time?: number;
}

/** Puts other source beside the user's program: a fix, an earlier version, or another program. */
export const usePairs = defineStore("pairs", () => {
  const [project, work, lineup, material] = [useProject(), useWork(), useLineup(), useMaterial()];
  const [driver, player, playback] = [useDriver(), usePlayer(), usePlayback()];
  const [contrast, versions, files] = [useContrast(), useVersions(), useFiles()];

  /** A partner is stored with a list of files that is the user's own. */
  const takesPartner = computed(() => files.areEditable);

  /** The likeliest first: the partner that was chosen last, unless the program has become the same. */
  const candidates = computed((): Candidate[] => {
    if (!takesPartner.value) return [];
    const { partner: kept } = project;
    const offered = [
      ...versions.earlier.map(({ files, time }): Candidate => ({
        partner: { kind: "earlier", files },
        time,
      })),
      ...programsIn(work.all).flatMap(({ key }) => {
        const partner = key !== project.key && !work.all.deleted[key] && partnerFrom(work.all, key);
        return partner ? { partner } : [];
      }),
    ];
    if (!kept) return offered;
    const same = offered.find(({ partner }) => isSameValue(partner, kept));
    const others = offered.filter((each) => each !== same);
    const isSpent = kept.kind !== "program" && isSameValue(kept.files, lineup.ownProject.files);
    return isSpent ? others : [same ?? { partner: kept }, ...others];
  });

  const canCompare = computed(
    () => project.choice.isComparing || material.variants.length > 0 || candidates.value.length > 0,
  );

  /** The partner goes on the left, unless `index` is 1. The position stays. */
  function putBeside(partner: Partner, index: number = 0): void {
    const other = project.choice.isComparing ? lineup.sides.at(1 - index) : undefined;
    const own = other && !isPartner(other) ? other : lineup.ownSide;
    work.change(project.key, { partners: partner });
    const sides: [Side, Side] = index === 0 ? [ownSide(PARTNER), own] : [own, ownSide(PARTNER)];
    project.choose({ isComparing: true, sides });
  }

  /** Side by side, with the pair that was chosen last or else the usual one. */
  function compare(): void {
    const { sides } = project.choice;
    const [first] = candidates.value;
    if (first && (material.variants.length === 0 || sides?.some(isPartner)))
      putBeside(first.partner, Math.max(0, sides?.findIndex(isPartner) ?? 0));
    else project.choose({ isComparing: true, sides: sides?.some(isPartner) ? null : sides });
  }

  /**
   * Opens the partner beside the open program, on that program's input, and goes to where the two
   * part. It is no step to undo, and it does not make a borrowed program stored.
   */
  async function showBeside(partner: Partner): Promise<void> {
    project.choose({ isComparing: false });
    putBeside(partner);
    const { choice } = project;
    await driver.untilOpen();
    // The user may step or leave while long runs are compared, and must then be left alone.
    const { position } = playback;
    const isWanted = (): boolean =>
      project.choice === choice &&
      playback.view !== null &&
      isSameValue(playback.position, position);
    await until(() => contrast.found !== null || !isWanted()).toBe(true);
    const parting = contrast.found?.partings.at(0);
    if (isWanted()) await player.command(parting ? toParting(parting) : { kind: "end" });
  }

  return { takesPartner, candidates, canCompare, putBeside, compare, showBeside };
});
