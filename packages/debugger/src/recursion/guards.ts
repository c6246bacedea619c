import { remembered, type FunctionCode, type Site, type StepPoint } from "@mazestep/recorder";
import { isInLoopHeader, placedInstructions, reaching, successorsIn } from "./code";
import type { Recursion } from "./functions";

/** What the branches of one function decide about its recursive calls. */
export interface Guards {
  /** The steps that decide whether a call is made, or which one. A loop's own test is left out. */
  readonly points: ReadonlySet<StepPoint>;
  /** The steps from whose start the function can still come to a call. */
  readonly live: ReadonlySet<StepPoint>;
  /** The steps that no call can come before. */
  readonly opening: ReadonlySet<StepPoint>;
  /** The call that a guard passes over, or makes certain, by going on to `next`. */
  choice(guard: StepPoint, next: StepPoint): { kind: "skips" | "leads"; call: Site } | null;
}

const RETURN = -1;

/**
 * For each instruction, the indexes of what can come first after it: a call, the head of a loop
 * that goes round, or `RETURN`.
 */
function outcomesOf(successors: number[][], isCall: boolean[]): ReadonlySet<number>[] {
  const outcomes: ReadonlySet<number>[] = [];
  for (let index = successors.length - 1; index >= 0; index--) {
    const sets = successors[index].map((to) => (to > index ? outcomes[to] : new Set([to])));
    if (isCall[index]) outcomes[index] = new Set([index]);
    else if (sets.length === 0) outcomes[index] = new Set([RETURN]);
    else outcomes[index] = sets.length === 1 ? sets[0] : new Set([...sets[0], ...sets[1]]);
  }
  return outcomes;
}

/** The instructions that can come after these. `canPass` says which edges are followed. */
function spread(
  successors: number[][],
  from: number[],
  canPass: (from: number, to: number) => boolean,
): Set<number> {
  const found = new Set(from);
  for (const index of found)
    for (const to of successors[index]) if (canPass(index, to)) found.add(to);
  return found;
}

function analyse(code: FunctionCode, { leadsOn }: Recursion): Guards {
  const successors = successorsIn(code);
  const isCall = code.instructions.map(leadsOn);
  const outcomes = outcomesOf(successors, isCall);
  const reaches = reaching(successors, isCall);
  const points = new Set<StepPoint>();
  const starts = new Map<StepPoint, number>();
  for (const { point, instruction, index } of placedInstructions(code)) {
    if (!starts.has(point)) starts.set(point, index);
    if (!reaches[index] || instruction.kind !== "branch") continue;
    // A loop that lies ahead decides nothing by going round.
    const [one, other] = successors[index].map((to) =>
      String(
        [...(to > index ? outcomes[to] : [to])].filter((at) => at < index || isCall[at]).sort(),
      ),
    );
    if (one !== other && !isInLoopHeader(code, point)) points.add(point);
  }
  const live = new Set([...starts].flatMap(([point, index]) => (reaches[index] ? [point] : [])));
  const calls = isCall.flatMap((is, index) => (is ? [index] : []));
  const afterCalls = spread(successors, calls, () => true);
  const opening = new Set([...points].filter((point) => !afterCalls.has(starts.get(point) ?? 0)));

  function choice(guard: StepPoint, next: StepPoint): ReturnType<Guards["choice"]> {
    const [from, to] = [starts.get(guard) ?? 0, starts.get(next) ?? 0];
    const ahead = to > from ? spread(successors, [to], (a, b) => b > a) : new Set();
    const skipped = calls.find((index) => outcomes[from].has(index) && !ahead.has(index));
    const [first] = to > from && outcomes[to].size === 1 ? outcomes[to] : [];
    const led = calls.find((index) => index === first);
    const index = Math.min(skipped ?? Infinity, led ?? Infinity);
    const call = code.instructions.at(index);
    if (!call || !("resume" in call)) return null;
    return { kind: index === led ? "leads" : "skips", call: call.resume.at };
  }
  return { points, live, opening, choice };
}

export const guardsOf = remembered(analyse);
