import type { CallAct, Meeting } from "@mazestep/debugger";
import type { Ending } from "@mazestep/recorder";

/** How two runs differ at one point. Each list has the left run's part first. */
export type Difference =
  | { readonly by: "calls"; readonly acts: readonly CallAct[] }
  /** A value is null if the cell has none. */
  | {
      readonly by: "cell";
      readonly cells: readonly { readonly name: string; readonly value: string | null }[];
    }
  /** A word is null if the output has ended. */
  | {
      readonly by: "output";
      readonly words: readonly (string | null)[];
      readonly endings: readonly (Ending | null)[];
    }
  | { readonly by: "ending"; readonly endings: readonly (Ending | null)[] }
  | { readonly by: "picture" | "finding" };

/** A point where two runs part. Going to the step of `side` brings both runs there. */
export type Parting = Difference & { readonly steps: Meeting; readonly side: 0 | 1 };

/** Where two runs do the same in one respect, and where they first do not. */
export interface Match {
  readonly meetings: readonly Meeting[];
  readonly parting: Parting | null;
}

export const NO_MATCH: Match = { meetings: [], parting: null };
