import type { Beats, Call, CallNode, Marked, Run } from "@mazestep/debugger";
import type { Datum, Instant, Probe, Work } from "@mazestep/recorder";
import type { GenericSchema } from "valibot";
import type { LessonForms, Lessons } from "./lessons";

/** The plain data that one kind of picture deals in. Use `never` for what it does not have. */
export interface Forms extends LessonForms {
  /** Which variables are the picture. Links store `data`, so a field's meaning never changes. */
  readonly binding: { readonly kind: string; readonly data: unknown };
  /** All that the page needs to draw one step. */
  readonly scene: { readonly kind: string };
  readonly story: { readonly kind: string };
  /** Something in a scene that can be clicked. */
  readonly part: unknown;
  /** What it adds to a call, in the list of calls and in the call tree. */
  readonly callLabel: unknown;
  readonly nodeLabel: unknown;
  /** A kind of mark on the timeline. */
  readonly landmark: string;
  /** What `mazestep run --json` says of a whole run. */
  readonly summary: unknown;
}

export interface Proposal<Own extends Forms> {
  readonly binding: Own["binding"];
  /** An unlikely proposal is offered to the user, but is never drawn unless they pick it. */
  readonly isLikely: boolean;
}

/** One way to draw a run. Add it to `pictures/list.ts`. */
export interface Picture<Own extends Forms> {
  readonly kind: Own["binding"]["kind"];
  /** Checks the form of a stored binding's data. */
  readonly schema: GenericSchema<unknown, Own["binding"]["data"]>;
  /** Which variables could be this picture, best first: by types and by the run, never by names. */
  propose(run: Run, wanted: "best" | "all"): Work<Proposal<Own>[]>;
  /** Fetches the code of `propose`. It is large, and a project with a binding does without it. */
  loadProposing(): Promise<void>;
  /** Null if the run never comes to use them. Throws `Unbound` if the program lacks one. */
  open(run: Run, data: Own["binding"]["data"]): Work<OpenPicture<Own> | null>;
}

/** The memory behind a part of a scene, as it is at one step. */
export interface Place {
  readonly step: number;
  readonly datum: Datum;
  /** The variable to name it by, where it has several names. */
  readonly variable?: string;
}

export type Labelled<Thing, Label> = Thing & { readonly label: Label | null };

/** A picture of one run. */
export interface OpenPicture<Own extends Forms> {
  /** The name of the variable that it mainly draws. */
  readonly subject: string;
  /** What a move and a try are here. Without them, they are the debugger's. */
  readonly beats?: Beats;
  /** Fires at each move, with a number that is equal in two runs for as long as they show the same. */
  readonly digest?: Probe & { readonly family: string };
  /** Whether more input can no longer change the proposal. */
  readonly isComplete?: boolean;
  readonly lessons?: Lessons<Own>;

  sceneAt(step: number): Own["scene"];
  /** Why this step matters to the picture. Null lets the debugger tell it. */
  storyAt(step: number, scene: Own["scene"]): Own["story"] | null;
  placesOf(step: number, part: Own["part"]): Place[];

  /** The depth of the call that a try belongs to. The helpers above it are not shown by try. */
  depthAt?(step: number): number | null;
  labelCalls?(now: Instant, calls: readonly Call[]): Labelled<Call, Own["callLabel"]>[];
  labelNode?(node: CallNode): Own["nodeLabel"] | null;
  landmarks?(): Marked<Own["landmark"]>[];
  /** Records the run to its end, with no more than the summary needs. */
  summarise?(): Work<Own["summary"]>;
}
