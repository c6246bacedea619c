import type { SourceFile } from "@mazestep/recorder";
import type { Binding } from "../binding/binding";

/** Everything that decides a run. */
export interface Project {
  /** Sources, headers, and the data files that `fopen` sees. */
  readonly files: readonly SourceFile[];
  /** Left out, the files' extensions decide. */
  readonly language?: "c" | "c++";
  /** Left out, one is proposed. Null says that there is no maze. */
  readonly binding?: Binding | null;
  /** All that has been typed for standard input. */
  readonly input?: string;
  /** Whether a read past the input meets the end of file. Otherwise it waits. */
  readonly isInputClosed?: boolean;
  /** Whether ■ and → take two cells of the console, as they do on Chinese Windows. */
  readonly hasWideSymbols?: boolean;
  readonly seed?: number;
  readonly maxSteps?: number;
}
