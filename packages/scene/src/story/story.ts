import type { Cell } from "@mazestep/core";
import type { Change, Ending, Release, RuntimeFinding, Site } from "@mazestep/recorder";
import type { Heading } from "../search/directions";

/** What a step did and why, as data. The messages package puts it into words. */
export type Story = TryStory | LineStory | EndStory;

export type TryStory = Opening | Gain | Loss | Tested | Saved | { readonly kind: "search-ended" };

export interface Opening {
  readonly kind: "opening";
  readonly function: string;
  readonly cell: Cell;
}

/** An exit beside the cell just left, which the order of directions has not yet come to. */
export interface PassedExit {
  readonly exit: Cell;
  readonly heading: Heading;
}

export interface Gain {
  readonly kind: "gain";
  readonly cell: Cell;
  readonly mark: number | null;
  /** The mark that it had, if it had been visited. */
  readonly previousMark: number | null;
  readonly from: Cell | null;
  readonly length: number;
  readonly isExit: boolean;
  /** The move before took this same cell off. */
  readonly isPutBack: boolean;
  readonly passed: PassedExit | null;
  /** What the push did to the saved route. */
  readonly harm:
    | {
        readonly kind: "overwrote";
        readonly slot: number;
        readonly was: Cell;
        readonly block: number;
      }
    | { readonly kind: "stranded" }
    | null;
}

export interface Loss {
  readonly kind: "loss";
  readonly cell: Cell;
  readonly mark: number | null;
  /** It led to no other cell. */
  readonly isDeadEnd: boolean;
  /** The next move puts it back. */
  readonly willBePutBack: boolean;
  /** The cell to go on from, and the direction that it tries next. */
  readonly resumes: { readonly cell: Cell; readonly next: Heading | null } | null;
}

export interface Tested {
  readonly kind: "tested";
  readonly cell: Cell;
  readonly from: Cell | null;
  readonly isAccepted: boolean;
  /** Its value in the grid, or null outside it. */
  readonly mark: number | null;
  readonly fromMark: number | null;
  /** What it is to the search. A mark alone does not say, where visited cells are kept elsewhere. */
  readonly ground: "outside" | "wall" | "open" | "visited";
  readonly openNeighbours: number;
  readonly passed: PassedExit | null;
  /** The test function, or else the search. */
  readonly function: string;
}

export interface Saved {
  readonly kind: "saved";
  readonly length: number;
  readonly block: number | null;
  /** What freed that block, if it is already freed. */
  readonly freedBy: Release | null;
  readonly last: Cell | null;
  readonly lastMark: number | null;
}

export type LineStory =
  | { readonly kind: "entered"; readonly call: string; readonly depth: number }
  | {
      readonly kind: "returned";
      readonly function: string;
      readonly value: string | null;
      readonly caller: string;
      readonly resumes: Site;
    }
  | { readonly kind: "resumed"; readonly function: string; readonly callee: string }
  | { readonly kind: "calling"; readonly callee: string }
  | { readonly kind: "wrote"; readonly change: Change }
  | { readonly kind: "joined"; readonly block: number }
  | {
      readonly kind: "decided";
      readonly expression: string;
      readonly values: string;
      readonly result: boolean;
    }
  | { readonly kind: "printed"; readonly text: string }
  | { readonly kind: "called-library"; readonly function: string }
  | { readonly kind: "ran"; readonly at: Site };

export interface EndStory {
  readonly kind: "ended";
  readonly ending: Ending;
  readonly steps: number;
  readonly fault: RuntimeFinding | null;
}
