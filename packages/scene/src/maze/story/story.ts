import type { Cell } from "@mazestep/core";
import type { Release, RuntimeFinding } from "@mazestep/recorder";
import type { Luck } from "../scene/verdict";
import type { Heading } from "../search/directions";

/**
 * What a step did and why, as data. The messages package puts it into words. Each `reason` is given
 * only where the run bears it out: a program may be wrong, and then a plainer one takes its place.
 */
export type Story = TryStory | Joined | Finished | WentRound;

export type TryStory = Opening | Gain | Loss | Tested | Saved | SearchEnded;

export interface Opening {
  readonly kind: "opening";
  readonly function: string;
  /** Null unless the search begins there. */
  readonly entry: Cell | null;
  /** The entry is an argument of the call. */
  readonly isRecursive: boolean;
}

/** An exit beside the cell just left, which the order of directions has not yet come to. */
export interface PassedExit {
  readonly exit: Cell;
  readonly heading: Heading;
}

/** What a push did to the saved route. */
export type Harm =
  | {
      readonly kind: "overwrote";
      /** As C names it: `shortPath.items[2]`. */
      readonly slot: string;
      readonly was: Cell;
      readonly wasExit: boolean;
    }
  | { readonly kind: "stranded" };

export interface Gain {
  readonly kind: "gain";
  readonly reason:
    | "entry"
    | "new"
    | "marked"
    | "lowered"
    | "tie"
    | "pushed"
    | "stacked"
    | "call"
    | "first-call"
    | "cycle"
    | "queued"
    | "listed"
    | "first-candidate"
    | "candidate";
  readonly cell: Cell;
  readonly mark: number | null;
  /** The mark that it had, if it had been visited. */
  readonly previousMark: number | null;
  readonly from: Cell | null;
  readonly length: number;
  /** Null unless it is an exit. The last two compare the route with the saved one. */
  readonly arrival: "exit" | "exit-first" | "exit-shorter" | "exit-longer" | null;
  readonly passed: PassedExit | null;
  readonly harm: Harm | null;
}

export interface Loss {
  readonly kind: "loss";
  readonly reason: "dead-end" | "done" | "returned" | "taken" | "unlisted" | "picked";
  readonly cell: Cell;
  readonly mark: number | null;
  /** An exit has had its turn among the cells that wait. */
  readonly isExit: boolean;
  /** Where the search goes from a cell that it has finished with. */
  readonly sequel:
    "resumes" | "resumes-next" | "resumes-last" | "first-call" | "abandoned" | "emptied" | null;
  /** The cell to go on from, and the direction that it tries next. */
  readonly resumes: { readonly cell: Cell; readonly next: Heading | null } | null;
  readonly goesOn: GoesOn;
}

/** Set where the search has tried a way on from an exit. */
export type GoesOn = "after-exit" | "after-any-exit" | null;

export interface Tested {
  readonly kind: "tested";
  readonly reason:
    | "outside"
    | "wall"
    | "unvisited"
    | "visited"
    | "unmarked"
    | "longer"
    | "shorter"
    | "tie"
    | "tie-refused"
    | "unreached"
    | "reached"
    | "opened"
    | "kept"
    | "accepted"
    | "refused"
    | "entered"
    | "not-entered";
  readonly cell: Cell;
  readonly from: Cell | null;
  readonly isAccepted: boolean;
  /** Its value in the grid, or null outside it. */
  readonly mark: number | null;
  /** The mark that it would get from here. Null unless the marks are seen to count the way. */
  readonly offer: number | null;
  readonly openNeighbours: number;
  readonly passed: PassedExit | null;
  readonly goesOn: GoesOn;
  /** The test function, if there is one. */
  readonly function: string | null;
}

export interface Saved {
  readonly kind: "saved";
  readonly reason: "copy" | "alias" | "unchanged" | "plain" | "traced-first" | "traced";
  readonly length: number;
  /** What freed the answer's block, if this save did. */
  readonly freedBy: Release | null;
  readonly last: Cell | null;
  readonly lastMark: number | null;
}

export interface SearchEnded {
  readonly kind: "search-ended";
  /** A generator has run out of candidates before it opened the exit, and is called again. */
  readonly startsAgain: boolean;
  readonly luck: Lucky | null;
}

/** Why a shared block did no harm. `changed` of the `saved` cells were overwritten. */
export interface Lucky {
  /** `never-saved` is worth telling only of a program that is known to have the bug. */
  readonly reason: Luck | "never-saved";
  readonly changed: number;
  readonly saved: number;
}

/** The answer has been made to point at the frontier's block. */
export interface Joined {
  readonly kind: "joined";
}

/** The program has exited, after its search ended. */
export interface Finished {
  readonly kind: "finished";
  readonly luck: Lucky | null;
}

/** The run has stopped at a fault, while its calls were going round these cells. */
export interface WentRound {
  readonly kind: "went-round";
  readonly fault: RuntimeFinding;
  readonly cells: readonly Cell[];
  readonly isUnmarked: boolean;
}
