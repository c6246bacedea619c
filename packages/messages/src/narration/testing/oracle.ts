import type { MazeScene } from "@mazestep/scene";
import type { Key } from "../teller";
import { ANSWER_CHECKS } from "./answer-checks";
import { CALL_CHECKS } from "./call-checks";
import { cellsIn, type Check, type Claim } from "./claims";
import { DECISION_CHECKS } from "./decision-checks";
import { LINE_CHECKS } from "./line-checks";
import { MOVE_CHECKS } from "./move-checks";
import { TEST_CHECKS } from "./test-checks";
import type { Witness } from "./witness";
import { WRITE_CHECKS } from "./write-checks";

type Direction = "up" | "down" | "left" | "right" | "other";

/** A new sentence does not compile until it has a check. */
const CHECKS: Record<Exclude<Key, Direction | Capitalize<Direction>>, Check> = {
  ...LINE_CHECKS,
  ...CALL_CHECKS,
  ...DECISION_CHECKS,
  ...WRITE_CHECKS,
  ...TEST_CHECKS,
  ...MOVE_CHECKS,
  ...ANSWER_CHECKS,
};

/** The sentences of one step that its memory does not bear out. */
export function falseClaims(
  witness: Witness,
  step: number,
  maze: MazeScene | null,
  claims: readonly Claim[],
): Claim[] {
  const lists = { frontier: witness.binding?.frontier, answer: witness.answerList };
  let gaps: Claim["gaps"] = {};
  return claims.filter((claim) => {
    gaps = { ...gaps, ...claim.gaps };
    const namesLists = Object.entries(lists).every(
      ([gap, list]) => !(gap in claim.gaps) || claim.gaps[gap] === list?.variable,
    );
    const text = (gap: string): string => gaps[gap] ?? "";
    const hearing = {
      witness,
      step,
      maze: maze as MazeScene,
      text,
      number: (gap: string) => Number.parseInt(text(gap)),
      cell: (gap = "cell") => cellsIn(text(gap))[0] ?? [NaN, NaN],
    };
    return !namesLists || !CHECKS[claim.key as keyof typeof CHECKS](hearing);
  });
}
