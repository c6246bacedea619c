import type { Piece, Stretch } from "@mazestep/compiler";
import type { Finding } from "@mazestep/debugger";
import type { Mistake, MistakeKind } from "../hints/mistake";
import type { Edit } from "../source/edits";
import type { Survey } from "../source/survey";

/** Something to try. */
export interface Change {
  readonly mistake: Mistake;
  /**
   * How unlikely the mistake is, before any case is run. At 0 the code looks wrong by itself, at 2
   * it is a slip that students often make, and from 5 on it is a long shot.
   */
  readonly doubt: number;
  /** Where the student should look. */
  readonly at: Stretch;
  readonly edits: readonly Edit[];
  /** Changes with the same one are also tried together. Left out, those with the same edits are. */
  readonly likeness?: string;
}

/** What one statement printed at one go, by offsets in the output. */
export interface Burst {
  readonly statement: Piece;
  readonly start: number;
  readonly end: number;
}

/** The run of one case that fails. */
export interface Printout {
  readonly input: string;
  readonly output: string;
  readonly expected: string;
  readonly bursts: readonly Burst[];
}

/** What the failing cases showed. */
export interface Clues {
  readonly findings: readonly Finding[];
  readonly printouts: readonly Printout[];
}

/** Gives the changes of one kind that apply at a piece. */
export type Proposer = (piece: Piece, survey: Survey, clues: Clues) => Iterable<Change>;

export function change(
  mistake: MistakeKind | readonly [MistakeKind, string],
  doubt: number,
  at: Stretch,
  ...edits: Edit[]
): Change {
  const [kind, name] = typeof mistake === "string" ? [mistake] : mistake;
  return { mistake: name === undefined ? { kind } : { kind, name }, doubt, at, edits };
}

export const wasFound = ({ findings }: Clues, kind: Finding["kind"]): boolean =>
  findings.some((finding) => finding.kind === kind);

export const isExpected = ({ printouts }: Clues, pattern: RegExp): boolean =>
  printouts.some(({ expected }) => pattern.test(expected));
