// The lowered form: what the machine runs. It knows nothing of any language's syntax.
import type { FunctionCode, Local, Static, StepPoint } from "./program";
import type { Mention, Site } from "./source";
import type { CType, FunctionType } from "./types";

export type Scalar = "i8" | "u8" | "i16" | "u16" | Arithmetic | "pointer";

/** Integer promotion has been done, so arithmetic happens only in these. Floats have `+ - * /`. */
export type Arithmetic = "i32" | "u32" | "i64" | "u64" | "f32" | "f64" | "f80";

/** Some bytes of memory: `root + offset + Σ index × stride`. */
export interface Place {
  readonly root: Root;
  readonly offset: number;
  /** Outermost first. Only subscripts on true arrays: `p[i]` is a pointee of `advance`. */
  readonly subscripts: readonly Subscript[];
  /** Set inside a packed struct. No scalar is loaded or stored there: its bytes are copied. */
  readonly isPacked?: boolean;
  readonly mention: Mention;
}

export type Root =
  | { readonly kind: "variable"; readonly variable: Local | Static }
  /** `mention` is the pointer's own expression: `s->items` in `s->items[i].row`. */
  | {
      readonly kind: "pointee";
      readonly pointer: Value;
      readonly target: CType;
      readonly mention: Mention;
    }
  /** What the latest call returned. It lasts until the next `call` has read its arguments. */
  | { readonly kind: "returned" };

export interface Subscript {
  /** Of any integer scalar. */
  readonly index: Value;
  readonly length: number;
  readonly stride: number;
  /** In a variable-length array, these i32 values stand in for `length` and `stride`. */
  readonly varying?: { readonly length: Value; readonly stride: Value };
  /** The array being subscripted (`maze[r]` in `maze[r][c]`), and its offset from the root. */
  readonly array: Mention;
  readonly arrayOffset: number;
}

export type Operator = "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" | "<<" | ">>";
export type Comparison = "==" | "!=" | "<" | "<=" | ">" | ">=";

/** A computation with no effect but its checks. Operands are evaluated left to right. */
export type Value =
  /** In the range of its scalar. A float is its IEEE bits; a pointer is a plain integer, as null. */
  | { readonly kind: "constant"; readonly scalar: Scalar; readonly value: bigint }
  /** `isTrusted` counts the bytes as initialised: a bit-field's store keeps its neighbours so. */
  | {
      readonly kind: "load";
      readonly scalar: Scalar;
      readonly place: Place;
      readonly isTrusted?: boolean;
    }
  /** Checks nothing. A local root must be `isAddressed`; the root is never `returned`. */
  | { readonly kind: "address"; readonly scalar: "pointer"; readonly place: Place }
  /** Wraps an integer, and truncates a float. Conversion to `_Bool` is a `compare` instead. */
  | { readonly kind: "convert"; readonly scalar: Scalar; readonly operand: Value }
  /** Both operands have this scalar, except a shift's count, which is an i32. `-x` is `0 - x`. */
  | {
      readonly kind: "arithmetic";
      readonly scalar: Arithmetic;
      readonly operator: Operator;
      readonly left: Value;
      readonly right: Value;
      readonly mention: Mention;
    }
  /** Both operands have one scalar. `isImplicit` marks the `!= 0` in `if (x)`, and `!x`. */
  | {
      readonly kind: "compare";
      readonly scalar: "i32";
      readonly operator: Comparison;
      readonly left: Value;
      readonly right: Value;
      readonly at: Site;
      readonly isImplicit: boolean;
    }
  /** `pointer + index × stride`. The index is of any integer scalar; the stride may be negative. */
  | {
      readonly kind: "advance";
      readonly scalar: "pointer";
      readonly pointer: Value;
      readonly index: Value;
      readonly stride: number;
    }
  /** `(left − right) / stride`. */
  | {
      readonly kind: "distance";
      readonly scalar: "i64";
      readonly left: Value;
      readonly right: Value;
      readonly stride: number;
    };

/** A scalar, or the bytes of a struct. Such a place is never `returned` in a `call`. */
export type Operand =
  Value | { readonly kind: "bytes"; readonly place: Place; readonly size: number };

/** Numbered from 0 in each function. */
export type Label = number;

export type Instruction =
  /** A step begins. The run can stop only here, and on entering or resuming a call. */
  | { readonly kind: "step"; readonly point: StepPoint }
  | { readonly kind: "label"; readonly label: Label }
  /** A loop of the user's begins. `at` is its header or its condition, and `extent` all of it. */
  | { readonly kind: "loop"; readonly at: Site; readonly extent: Site }
  | { readonly kind: "jump"; readonly to: Label }
  /** Jumps if the i32 `condition` is non-zero (`when` true) or zero (`when` false). */
  | {
      readonly kind: "branch";
      readonly condition: Value;
      readonly when: boolean;
      readonly to: Label;
    }
  /** The operand is evaluated before the place. */
  | { readonly kind: "store"; readonly place: Place; readonly operand: Operand }
  /** Zeroes the bytes. A declaration with no initialiser also marks them uninitialised. */
  | {
      readonly kind: "clear";
      readonly place: Place;
      readonly size: number;
      readonly isInitialised: boolean;
    }
  /** A value that nothing uses, computed for its checks. */
  | { readonly kind: "discard"; readonly value: Value }
  /** The struct member at this address has just been given a pointer: see `shared-buffer`. */
  | { readonly kind: "hold"; readonly member: Value; readonly at: Site }
  /** One operand per parameter, of its type. They are evaluated right to left. */
  | {
      readonly kind: "call";
      readonly callee: FunctionCode;
      readonly operands: readonly Operand[];
      readonly resume: StepPoint;
      /** The object that a hidden callee works on, for its findings: `path` in `path.top()`. */
      readonly subject?: Mention;
    }
  /** As `call`, of the `code` of the static that `pointer` leads to. `mention` is the pointer. */
  | {
      readonly kind: "call-through";
      readonly pointer: Value;
      /** With every parameter listed, and never variadic. */
      readonly type: FunctionType;
      readonly operands: readonly Operand[];
      readonly resume: StepPoint;
      readonly mention: Mention;
      /** For a virtual call, the method's name without its class. A destructor's is `~`. */
      readonly method?: string;
    }
  /**
   * Points the variable at a new uninitialised block of `size` bytes, an i64. The block lasts until
   * the function returns, or until this instruction runs again in the same frame.
   */
  | { readonly kind: "allocate"; readonly variable: Local; readonly size: Value }
  /** A library call, which is part of the current step. `mentions` has one entry per operand. */
  | {
      readonly kind: "library";
      readonly name: string;
      readonly operands: readonly Value[];
      readonly mentions: readonly Mention[];
      /** Per operand, what it points to. Null for one that is no pointer. */
      readonly targets: readonly (CType | null)[];
      /** For an allocation, what its result is at once made a pointer to. */
      readonly allocates?: CType;
      readonly at: Site;
    }
  /** With no operand, a function that has a result returns an uninitialised one. */
  | { readonly kind: "return"; readonly operand: Operand | null };
