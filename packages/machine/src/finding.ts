import type { Mention, Site } from "@mazestep/compiler";
import type { Wanted } from "./world";

/** A place in the source, and the step at which the run was there. */
export interface Occasion {
  readonly at: Site;
  readonly step: number;
}

/** How a heap block died. */
export interface Release extends Occasion {
  /** `free`, `realloc`, `delete` or `delete[]`; or, if it `isHidden`, a method such as `push_back`. */
  readonly by: string;
  /** The pointer that was passed or the container that was changed, as written. */
  readonly pointer: string;
  readonly isHidden: boolean;
}

/** Two structs pointed to a block when it was freed. */
export interface Sharing {
  /** Null if one was a copy with no name, or a parameter. */
  readonly holders: readonly [string, string] | null;
  readonly joined: Occasion | null;
  /** The class whose destructor freed it. */
  readonly destructorOf: string | null;
}

/** Where the lack of a value began: an expression that was copied, or a function that gave none. */
export interface Origin extends Mention {
  readonly kind: "copy" | "no-result";
}

export type Access = "read" | "write";

/** What is known of a freed block. All null if it died so long ago that its slot has been reused. */
export interface Death {
  allocated: Occasion | null;
  freed: Release | null;
  shared: Sharing | null;
  /** The user allocated it, with `new` or a function such as `make_unique`, and not a container. */
  isUsersOwn?: boolean;
}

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
      /** In bytes: where the access began, its length, and the size of the block and of an element. */
      offset: number;
      length: number;
      size: number;
      elementSize: number;
      variable: string | null;
      allocated: Occasion | null;
      /** The library function that made the access. */
      by: string | null;
    }
  | { kind: "out-of-bounds"; of: "constant" | "nothing"; access: Access; pointer: string }
  | { kind: "out-of-bounds"; of: "container"; container: string; index: number; length: number }
  | { kind: "out-of-bounds"; of: "empty" | "position" | "end" | "key"; container: string }
  | { kind: "out-of-bounds"; of: "negative-size"; container: string; size: number }
  | { kind: "out-of-bounds"; of: "elements"; container: string }
  | { kind: "out-of-bounds"; of: "negative-length"; array: string }
  | ({
      kind: "use-after-free";
      pointer: string;
      /** The struct that holds the block that `realloc` moved this one to. */
      grower: string | null;
    } & Death)
  | { kind: "use-after-return"; pointer: string; variable: { name: string; at: Site } | null }
  | {
      kind: "removed-element";
      expression: string;
      removal: { at: Site; by: string; container: string } | null;
    }
  /** A lambda refers to a variable whose block has ended, in a call that has not. */
  | { kind: "use-after-scope"; variable: string; declared: Site }
  | ({ kind: "double-free"; pointer: string } & Death)
  | {
      kind: "invalid-free";
      pointer: string;
      reason: "not-heap" | "interior" | "mismatch";
      /** What frees it here, and what allocated it or should have. */
      by: string;
      allocator: string;
      allocated: Occasion | null;
    }
  | {
      kind: "null-dereference";
      pointer: string;
      of: "object" | "function" | "method" | "file";
      /** Set if the latest allocation gave `NULL`, with the heap's limits. */
      refusal?: { by: string; at: Site; bytes: number; blocks: number };
    }
  | { kind: "closed-file"; pointer: string }
  | { kind: "uncaught-exception"; reason: "no-handler"; type: string; message: string | null }
  /** A `throw;` had nothing to throw again. */
  | { kind: "uncaught-exception"; reason: "nothing" }
  | { kind: "uncaught-exception"; reason: "noexcept"; function: string }
  /** It was deleted as its `base`, whose destructor is not virtual. */
  | { kind: "partly-destroyed"; pointer: string; type: string; base: string }
  | { kind: "bad-call"; pointer: string; callee: string | null }
  | { kind: "division-by-zero"; expression: string }
  | ({ kind: "stack-overflow"; function: string; depth: number } & (
      { reason: "depth" | "large-frame" } | Endlessness
    ))
  /** The run met a limit inside a loop that began at step `since`. */
  | { kind: "endless-loop"; since: number }
  | { kind: "out-of-memory"; bytes: number }
  | { kind: "assertion"; expression: string | null }
  /** The expression is null where hidden code found the value by itself. */
  | { kind: "uninitialised-read"; expression: string | null; origin: Origin | null }
  | { kind: "missing-return"; function: string }
  | { kind: "signed-overflow"; expression: string }
  | { kind: "leak"; blocks: number; bytes: number }
  | {
      kind: "shared-buffer";
      holders: [string, string];
      block: number;
      joined: Occasion;
      /** The class whose method made the write. */
      methodOf: string | null;
    }
  | {
      kind: "format";
      reason:
        | "unknown"
        | "missing"
        | "integer"
        | "float"
        | "string"
        | "address"
        | "long-double"
        | "number";
      conversion: string;
      argument: string;
    }
  | {
      kind: "format";
      reason: "target";
      conversion: string;
      argument: string;
      /** The type that the conversion stores, and the one that the argument points to. */
      stored: string;
      target: string;
      /** The conversion for the target, if there is one. */
      fitting: string | null;
    }
  | { kind: "unsupported"; construct: "misaligned-access" | "format"; text: string };

/** Something that the machine has to say. An error stops the run; a warning comes once per place. */
export type RuntimeFinding = FindingFacts &
  Occasion & {
    readonly severity: "error" | "warning";
    /** The hidden function that the user's line was calling: `qsort`, `top`. */
    readonly inside?: string | null;
  };

/** How a run ended. With more input, one that is `waiting` would go on within its last step. */
export type Ending =
  | { readonly status: "exited"; readonly exitCode: number }
  | { readonly status: "fault" }
  | { readonly status: "limit"; readonly of: "steps" | "output" }
  | {
      readonly status: "waiting";
      readonly for: Wanted;
      /** The input's last line has no Enter, and was read as if it had. More must begin with one. */
      readonly lacksEnter?: true;
    };

/** Thrown through the generated code to end the run. */
export class Halt extends Error {
  constructor(readonly ending: Ending) {
    super(ending.status);
  }
}

/** Why a recursion would never have ended. It `repeats` if two waiting calls have the same arguments. */
export type Endlessness =
  | { reason: "repeats" | "no-base-case" }
  /** `test` is the base case's. `earlier` and `later` are one side of it, in two calls. */
  | { reason: "no-nearer"; test: Site; earlier: number; later: number; goal: number };
