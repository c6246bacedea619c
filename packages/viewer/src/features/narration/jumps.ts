import type { Command } from "@mazestep/debugger";
import { OPENING } from "@mazestep/debugger/plain";
import type { Contrast, Parting, RunsView, RunTimeline, RunView } from "@mazestep/workbench";
import type { PictureView } from "../../pictures/contract";
import { toParting } from "../../state/playback/contrast";
import { endingReached } from "../../state/playback/ending";

export interface Jump {
  /** The key of its words. */
  readonly name: string;
  readonly command: Command;
}

const PARTINGS = {
  picture: "narration.difference",
  calls: "narration.toParting",
  cell: "narration.toParting",
  finding: "narration.toFinding",
  output: "narration.toOutput",
  ending: "narration.toEnding",
};

/**
 * The one place that is worth going to next. A variant leads on to its own line, then to the harm, then
 * to the result, and from there back to the cause. With `isDirect`, it leads to where the runs part first.
 */
export function nextJump(
  view: RunsView,
  timelines: readonly RunTimeline[],
  contrast: Contrast | null,
  causeOf: (scene: RunView["scene"]) => PictureView["cause"],
  isDirect: boolean = false,
): Jump | null {
  const { runs, difference, cursor } = view;
  const run = runs.length - 1;
  const { scene, step: now } = runs[run];
  const seek = (name: string, step: number, of: number = run): Jump => ({
    name,
    command: { kind: "seek", run: of, step },
  });
  const cause = causeOf(scene);
  const causeStep = (scene && cause?.stepOf(scene)) ?? null;
  const { firstRun = null, partings = [] } = contrast ?? {};
  const isAhead = ({ steps, side }: Parting): boolean =>
    runs[Math.min(side, run)].step < steps[side];
  // A maze shows the harm itself, so its variant leads to no later parting.
  const parting = partings.slice(0, scene && !isDirect ? 1 : undefined).find(isAhead);

  const toLine = firstRun === null ? null : seek("narration.toLine", firstRun);
  const isLineFirst = firstRun !== null && firstRun < (partings.at(0)?.steps[1] ?? Infinity);
  if (isLineFirst && now < firstRun && !isDirect) {
    // At the line itself the deed is half done, and the right variant has nothing to show yet.
    const done = timelines
      .at(run)
      ?.landmarks.find(({ kind, step }) => kind === cause?.landmark && step >= firstRun);
    return cause && causeStep === firstRun ? seek(cause.ahead, done?.step ?? firstRun) : toLine;
  }

  if (parting) {
    const isHarm = cause && causeStep !== null && parting.by === "picture";
    return {
      name: isHarm ? cause.harm : PARTINGS[parting.by],
      command: toParting(parting, runs.length),
    };
  }

  const toDifference: Jump | null = difference
    ? {
        name: "narration.difference",
        command: { kind: "return", position: { ...OPENING, move: difference } },
      }
    : null;
  if (!contrast && difference && cursor < difference) return toDifference;

  const isHarmed = causeStep !== null && causeStep < now && partings.length > 0;
  if (isHarmed && !isDirect && !endingReached(runs[run]))
    return { name: "narration.toResult", command: { kind: "end" } };

  for (const [index, each] of [...runs.entries()].reverse()) {
    const own = causeOf(each.scene);
    const step = each.scene && own?.stepOf(each.scene);
    if (own && step && step < each.step) return seek(own.name, step, index);
  }
  if (firstRun !== null && now > firstRun) return toLine;
  const [first] = partings;
  if (isDirect && first && runs[first.side].step > first.steps[first.side])
    return { name: "narration.toParting", command: toParting(first) };
  return cursor === difference ? null : toDifference;
}
