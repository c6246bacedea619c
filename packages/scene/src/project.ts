import type { SourceFile } from "@mazestep/recorder";
import type { Binding } from "./binding/binding";

/** Everything that decides a run. */
export interface Project {
  readonly files: readonly SourceFile[];
  readonly binding?: Binding;
  readonly seed?: number;
  readonly maxSteps?: number;
}
