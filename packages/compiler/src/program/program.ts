import type { Codec } from "../encoding/codec";
import type { Instruction } from "./code";
import type { Site } from "./source";
import type { CType } from "./types";

/** A linked program with its debug information. The machine decides where things lie in memory. */
export interface Program {
  readonly statics: readonly Static[];
  readonly functions: readonly FunctionCode[];
  /** Takes no parameter, or `argc` and `argv`. */
  readonly main: FunctionCode;
  /** An `int` that is set while a call is being left by an exception. Null if none can be. */
  readonly unwinding: Static | null;
  /** The encoding of its strings, and so of its input, output and files. */
  readonly codec: Codec;
}

/** A global, a static local, a string literal, or what a function pointer points to. */
export interface Static {
  readonly storage: "static";
  /** Null for what the user did not name, such as a string literal. */
  readonly name: string | null;
  readonly type: CType;
  readonly at: Site;
  /** The function that a static local belongs to. */
  readonly owner: string | null;
  readonly isReadOnly: boolean;
  /** Its first bytes; the rest are zero. */
  readonly bytes: Uint8Array;
  /** The addresses among those bytes. */
  readonly pointers: readonly StaticPointer[];
  /** The function that this stands for. Such a static has a function type, and no name. */
  readonly code?: FunctionCode;
}

export interface StaticPointer {
  readonly offset: number;
  readonly target: Static;
  readonly targetOffset: number;
}

export interface Local {
  readonly storage: "local";
  /** Null for a temporary. */
  readonly name: string | null;
  readonly type: CType;
  readonly at: Site;
  /** Whether any pointer to it is made. Only then does it need a block of its own. */
  readonly isAddressed: boolean;
  /** A lambda refers to it, so it is marked when its block ends. */
  readonly isCaptured?: boolean;
  /** In a lambda, the variable of the enclosing function that this one stands for. */
  readonly captures?: Local;
}

export interface FunctionCode {
  /** Overloads share a name. A method's is `Stack::push`. */
  readonly name: string;
  /** The user did not write it. It holds no `step`, and its sites are in no file of the user's. */
  readonly isHidden: boolean;
  readonly result: CType;
  readonly parameters: readonly Local[];
  /** All but the parameters. */
  readonly locals: readonly Local[];
  /** The whole definition. */
  readonly extent: Site;
  /** The step that enters it, placed at its header. It is not among the instructions. */
  readonly entry: StepPoint;
  /** What comes before the first `step` is part of entering. It never runs off its end. */
  readonly instructions: readonly Instruction[];
  /** Where a step comes to a later line, by the instruction that begins it, in order. */
  readonly parts: ReadonlyMap<Instruction, readonly StepPoint[]>;
}

/** A place in the code where a step begins, or a part of one. Each object is used once. */
export interface StepPoint {
  /**
   * `test` is the condition of an if, a loop or a switch; `end` is a function's closing brace.
   * Two kinds begin no step: `part` is a later line of a statement, and `brace` is a closing brace
   * that a `return` leaves by, or at which objects are destroyed.
   */
  readonly kind: "statement" | "test" | "enter" | "resume" | "end" | "part" | "brace";
  /** For `resume`, the call expression. */
  readonly at: Site;
  readonly scope: DebugScope;
}

/** The names in force at a step. A declaration's own step already sees what it declares. */
export interface DebugScope {
  /** Parameters, locals and static locals in order of declaration, without the shadowed. */
  variables(): readonly (Local | Static)[];
}
