import type { Cell } from "@mazestep/core";
import type { Scene } from "../scene/scene";
import type { Heading } from "../search/directions";
import type { Search } from "../search/search";
import type { TryStory } from "../story/story";

/** What the class may be asked about. */
export type Topic = "next" | "mark" | "return" | "saved";

/** What the saved route may hold after a step. */
export type Contents =
  | { readonly kind: "empty" | "freed" }
  | { readonly kind: "unchanged" | "frontier"; readonly length: number }
  | { readonly kind: "only"; readonly cell: Cell }
  | { readonly kind: "overwritten"; readonly was: Cell; readonly now: Cell };

export type Guess =
  | { readonly kind: "cell"; readonly cell: Cell }
  | { readonly kind: "mark"; readonly mark: number }
  | { readonly kind: "opened" | "kept" }
  | Contents;

/** A neighbour that was tested and not entered. */
export interface Refusal {
  readonly heading: Heading;
  readonly reason: "outside" | "wall" | "refused";
  readonly mark: number | null;
}

/** What a question and its explanation say, as data. The messages package puts it into words. */
export type Facts =
  | {
      readonly kind: "next";
      readonly from: Cell;
      /** Null where the tests do not explain the move. */
      readonly refusals: readonly Refusal[] | null;
      /** Null where the search goes back. */
      readonly heading: Heading | null;
    }
  | { readonly kind: "taken" }
  | { readonly kind: "opens"; readonly cell: Cell; readonly openNeighbours: number }
  | {
      readonly kind: "mark";
      readonly cell: Cell;
      readonly from: Cell;
      readonly fromMark: number;
      readonly previousMark: number | null;
    }
  | {
      readonly kind: "return";
      readonly cell: Cell;
      readonly isRecursive: boolean;
      readonly next: Heading | null;
    }
  | {
      readonly kind: "saved";
      readonly after: "save" | "push" | "pop";
      readonly cell: Cell;
      readonly isJoined: boolean;
    };

/** What is asked of one span, before it is given its topic and subject. */
export interface Asked {
  readonly askAt: number;
  readonly answerAt: number;
  readonly facts: Facts;
  readonly choices: readonly Guess[];
  readonly answer: Guess;
  /** False if the class has just seen the answer, or can hardly miss it. */
  readonly isTelling: boolean;
}

export interface Snapshot {
  readonly step: number;
  readonly scene: Scene;
  readonly story: TryStory | null;
}

/** The run from one move to the next. */
export interface Span {
  readonly search: Search;
  readonly before: Snapshot;
  readonly after: Snapshot;
  /** The tries between the two. */
  readonly tries: readonly number[];
  /** The last of those tries, or else the first move. A question about the second is asked here. */
  readonly brink: number;
}

export type Asker = (span: Span) => Asked[];
