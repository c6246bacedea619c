import type { Site } from "@mazestep/compiler";

/** A place in the source, and the step at which the run was there. */
export interface Occasion {
  readonly at: Site;
  readonly step: number;
}

/** How a heap block died: by `free`, or by the `realloc` that moved it. */
export interface Release extends Occasion {
  readonly by: string;
  /** The pointer that was passed, as written. */
  readonly pointer: string;
}

export type Access = "read" | "write";

export type FindingFacts =
  | {
      kind: "out-of-bounds";
      of: "array";
      access: Access;
      array: string;
      index: number;
      length: number;
    }
  | {
      kind: "out-of-bounds";
      of: "block";
      access: Access;
      pointer: string;
      /** In bytes: where the access began, and the size of the block and of one element. */
      offset: number;
      size: number;
      elementSize: number;
      variable: string | null;
      allocated: Occasion | null;
    }
  | { kind: "out-of-bounds"; of: "constant" | "nothing"; access: Access; pointer: string }
  | {
      kind: "use-after-free";
      pointer: string;
      /** Both null if the block died so long ago that its slot has been reused. */
      allocated: Occasion | null;
      freed: Release | null;
      /** The struct that holds the block that `realloc` moved this one to. */
      grower: string | null;
    }
  | { kind: "use-after-return"; pointer: string; variable: { name: string; at: Site } | null }
  | { kind: "double-free"; pointer: string; allocated: Occasion | null; freed: Release | null }
  | { kind: "invalid-free"; pointer: string; reason: "not-heap" | "interior" }
  | { kind: "null-dereference"; pointer: string }
  | { kind: "division-by-zero"; expression: string }
  | { kind: "stack-overflow"; function: string; depth: number; reason: "depth" | "large-frame" }
  | { kind: "assertion"; expression: string | null }
  | { kind: "uninitialised-read"; expression: string }
  | { kind: "signed-overflow"; expression: string }
  | { kind: "leak"; blocks: number; bytes: number }
  | { kind: "shared-buffer"; holders: [string, string]; block: number; joined: Occasion }
  | { kind: "unsupported"; construct: "misaligned-access" | "format"; text: string };

/** Something that the machine has to say. An error stops the run; a warning comes once per place. */
export type RuntimeFinding = FindingFacts & Occasion & { readonly severity: "error" | "warning" };

/** How a run ended. */
export type Ending =
  | { readonly status: "exited"; readonly exitCode: number }
  | { readonly status: "fault" }
  | { readonly status: "limit"; readonly of: "steps" | "output" };

/** Thrown through the generated code to end the run. */
export class Halt extends Error {
  constructor(readonly ending: Ending) {
    super(ending.status);
  }
}
