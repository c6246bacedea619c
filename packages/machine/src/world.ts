import type { SourceFile } from "@mazestep/compiler";
import type { Output } from "./io/output";

/** What a read waits for: a line and its Enter, or one key at once. */
export type Wanted = "line" | "key";

/** A real terminal behind a run. The machine never learns more from it than the input. */
export interface Host {
  /** Blocks until there is input after the first `known` bytes, and returns it. Empty at its end. */
  read(known: number, wanted: Wanted): Uint8Array;
  /** There may be new output. */
  show(output: Output): void;
  sleep(milliseconds: number): void;
  /** Whether a real program could write into this folder, which ends in a slash. Nothing is written there. */
  hasFolder?(path: string): boolean;
}

/** All that a run can know besides its program. */
export interface World {
  /** The clock's first reading, in seconds. */
  readonly seed: number;
  /** What `main` is given after the program's name: words, with quotes around one that has spaces. */
  readonly args?: string;
  readonly input: string;
  readonly isInputClosed: boolean;
  readonly dataFiles: readonly SourceFile[];
  /** See `Memory.spend`. */
  readonly maxWork: number;
  /** Where more input comes from. With none, a run that needs more ends as `waiting`. */
  readonly host?: Host;
}
