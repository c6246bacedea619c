import type { FunctionCode, StepPoint } from "@mazestep/compiler";
import { ANY_DEPTH, Count, type Machine } from "@mazestep/machine";
import { isPart } from "./points";
import { NO_EVENTS, type Catch, type Probe } from "./probe";

/** Tallies a probe from the machine's own counts of its points, and is told of no event. */
export class Counter {
  /** Those of the probe's `points` come first, and then those of its `returns`. */
  readonly pcs: readonly number[];
  private readonly firstReturn: number;
  private readonly baseDepth: number;
  private readonly audience: Machine["audience"];
  private tally = NO_EVENTS.tally;

  /** Whether each visit to one of the probe's points is an event of its own, valued by depth. */
  static canTally(probe: Probe): boolean {
    const { measure, maxDepth, points = [], after = [], returns = [], writes = [] } = probe;
    if (
      measure ||
      maxDepth !== undefined ||
      after.length + writes.length > 0 ||
      points.some(isPart)
    )
      return false;
    const mayReturnAt = ({ kind }: StepPoint): boolean => kind !== "enter" && returns.length > 0;
    return points.length === 0 || !(points.some(mayReturnAt) || returns.some(mayReturnOnEntry));
  }

  constructor({ points = [], returns = [], baseDepth = 0 }: Probe, { state, audience }: Machine) {
    const starts = new Set(points.map((point) => state.map.pcOf(point)));
    this.pcs = [...starts, ...new Set(returns.map((code) => state.map.leavePoint(code)))];
    this.firstReturn = starts.size;
    this.baseDepth = baseDepth;
    this.audience = audience;
  }

  begin(): void {
    this.tally = NO_EVENTS.tally;
  }

  /** The machine's counts hold only while it runs, since all counters share them. */
  resetCounts(): void {
    const { counts } = this.audience;
    for (const pc of this.pcs) {
      const at = pc * Count.words;
      counts[at + Count.visits] = counts[at + Count.greatestDepth] = 0;
      counts[at + Count.leastDepth] = ANY_DEPTH;
    }
  }

  takeCounts(): void {
    const { pcs } = this;
    const { counts } = this.audience;
    let { count, least, greatest } = this.tally;
    for (let i = 0; i < pcs.length; i++) {
      const at = pcs[i] * Count.words;
      if (counts[at + Count.visits] === 0) continue;
      const base = this.baseDepth + (i < this.firstReturn ? 0 : 1);
      count += counts[at + Count.visits];
      least = Math.min(least, counts[at + Count.leastDepth] - base);
      greatest = Math.max(greatest, counts[at + Count.greatestDepth] - base);
    }
    this.tally = { count, least, greatest };
  }

  finish(): Catch {
    return { ...NO_EVENTS, tally: this.tally };
  }
}

/** Whether the step that enters it can also leave it, as in a destructor with no statements. */
function mayReturnOnEntry({ instructions }: FunctionCode): boolean {
  const turns = ["step", "jump", "branch", "return"];
  return instructions.find(({ kind }) => turns.includes(kind))?.kind !== "step";
}
