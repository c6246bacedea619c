// Which branches of a function decide whether one of its instructions runs.
import type { FunctionCode, Instruction, StepPoint } from "@mazestep/recorder";
import { placedInstructions, successorsIn } from "../recursion/code";

export interface Guard {
  readonly branch: Extract<Instruction, { kind: "branch" }>;
  /** Of the step that the branch is in. */
  readonly point: StepPoint;
  /** Whether it leads towards the instruction by jumping, or by not jumping. */
  readonly letsByJumping: boolean;
}

/** What can come to one of `ends` without passing `avoided`. */
function leadingTo(predecessors: number[][], ends: number[], avoided: number = -1): Set<number> {
  const found = new Set(ends.filter((each) => each !== avoided));
  for (const index of found)
    for (const from of predecessors[index]) if (from !== avoided) found.add(from);
  return found;
}

/** The guards of an instruction, then the guards of those, and so on outwards. */
export function guardLevels(code: FunctionCode, target: number): Guard[][] {
  const { instructions } = code;
  const successors = successorsIn(code);
  const predecessors = instructions.map((): number[] => []);
  successors.forEach((all, from) => all.forEach((to) => predecessors[to]?.push(from)));
  const points = [...placedInstructions(code)].map(({ point }) => point);

  const exits = instructions.flatMap((each, index) => {
    const isExit = each.kind === "library" && /^(?:_?exit|abort)$/.test(each.name);
    return each.kind === "return" || isExit ? [index] : [];
  });
  // A loop that never ends is taken to end as it goes round, or nothing in it would have a guard.
  const ending = leadingTo(predecessors, exits);
  const rounds = successors.flatMap((all, index) =>
    !ending.has(index) && all.some((to) => to <= index) ? [index] : [],
  );

  const levels: Guard[][] = [];
  const seen = new Set<number>();
  for (let guarded = [target]; guarded.length > 0;) {
    const found = new Map<number, Guard>();
    for (const each of guarded) {
      const avoiding = leadingTo(predecessors, [...exits, ...rounds], each);
      for (const [index, branch] of instructions.entries()) {
        if (branch.kind !== "branch" || seen.has(index)) continue;
        const [byStaying, byJumping] = successors[index].map((to) => !avoiding.has(to));
        if (byStaying === byJumping) continue;
        seen.add(index);
        found.set(index, { branch, point: points[index], letsByJumping: byJumping });
      }
    }
    if (found.size > 0) levels.push([...found.values()]);
    guarded = [...found.keys()];
  }
  return levels;
}
