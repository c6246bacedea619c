// The typed tree. Every conversion is written out, and an lvalue used as a value is loaded.
import type { NumberType } from "../arithmetic/scalars";
import { siteOf, type Span } from "../lex/source-text";
import type { Comparison, Operator } from "../program/code";
import type { Local, Static, StepPoint } from "../program/program";
import type { Bits, CType, FunctionType } from "../program/types";

/** The stages fill in a variable as they learn about it; the program sees it finished. */
export type Unfinished<T> = { -readonly [Key in keyof T]: T[Key] };
export type Variable = Unfinished<Local> | Unfinished<Static>;

export function newLocal(name: string | null, type: CType, span: Span): Unfinished<Local> {
  return { storage: "local", name, type, at: siteOf(span), isAddressed: false };
}

type Node<Kind extends string, Fields, Type = CType> = Readonly<
  { kind: Kind; type: Type; span: Span } & Fields
>;

export type Typed =
  | Node<"constant", { value: bigint }>
  | Node<"variable", { variable: Variable }>
  /** A compound literal in a function, which is initialised each time that it is reached. */
  | Node<"literal", { variable: Unfinished<Local>; parts: readonly Part[] }>
  | Node<"pointee", { pointer: Typed }>
  /** Of a true array. */
  | Node<
      "element",
      { array: Typed; index: Typed; length: number; varying?: { length: Typed; stride: Typed } }
    >
  | Node<"member", { object: Typed; offset: number; bits?: Bits }>
  | Node<"address", { operand: Typed }>
  | Node<"convert", { operand: Typed }>
  | Node<"arithmetic", { operator: Operator; left: Typed; right: Typed }, NumberType>
  | Node<"compare", { operator: Comparison; left: Typed; right: Typed; isImplicit: boolean }>
  | Node<"advance", { pointer: Typed; index: Typed; stride: number }>
  | Node<"distance", { left: Typed; right: Typed; stride: number }>
  | Node<"logical", { operator: "&&" | "||"; left: Typed; right: Typed }>
  | Node<"conditional", { test: Typed; whenTrue: Typed; whenFalse: Typed }>
  | Node<"comma", { left: Typed; right: Typed }>
  | Node<"assign", { target: Typed; value: Typed }>
  /** `x += y` and `x++`. The value is made of `old` and `operand`, which stand in it as they are. */
  | Node<"update", { target: Typed; old: Typed; operand: Typed; value: Typed; isPostfix: boolean }>
  | Node<"old", unknown>
  /** Only in a watch: the pair that a map has for the key, which may be the bytes of a string. */
  | Node<"entry", { map: Typed; key: Typed | Uint8Array }>
  /** An object that `construct` makes each time it is reached, and `destroy` ends with its action. */
  | Node<"temporary", { variable: Unfinished<Local>; construct: Typed; destroy: Typed | null }>
  | Node<"zero", { target: Typed }>
  /** Carries the exception that is in flight to the landing of the `guarded` action around it. */
  | Node<"unwind", unknown>
  /** Evaluates `body` while the truth `test` holds. */
  | Node<"repeat", { test: Typed; body: Typed }>
  /** The statements of a GNU statement expression, which leave its value in a variable. */
  | Node<"statements", { action: Action }>
  | Call;

export type TypedOf<Kind> = Extract<Typed, { kind: Kind }>;

export interface Call {
  readonly kind: "call";
  readonly type: CType;
  readonly span: Span;
  readonly callee: FunctionSymbol | Indirection;
  readonly resume: StepPoint;
  /** Linking converts them to the parameters of what is really called. */
  operands: readonly Typed[];
  isResultUsed: boolean;
  /** What its result is made a pointer to, which is all that says what a heap block holds. */
  resultTarget?: CType;
  /** The object that a method is called on. */
  subject?: Span;
  /** How many operands are evaluated first, from the left. The rest go from the right. */
  leading?: number;
}

export interface Indirection {
  /** The name of the virtual method that it leads to. */
  readonly method?: string;
  readonly pointer: Typed;
}

/** Part of an initialiser. An array value is a string literal, or stands for many constants. */
export interface Part {
  readonly offset: number;
  readonly size: number;
  readonly value: Typed;
  /** The member that it fills, if it fills one. */
  readonly member: string | null;
  readonly bits?: Bits;
}

export interface FunctionSymbol {
  readonly name: string;
  definition: Definition | null;
}

export interface Definition {
  readonly name: string;
  readonly type: FunctionType;
  readonly span: Span;
  readonly isInline: boolean;
  readonly isHidden: boolean;
  /** No exception leaves it. */
  readonly isNoexcept?: boolean;
  readonly parameters: readonly Local[];
  readonly locals: readonly Local[];
  /** The locals that the program takes the address of. No call or pointer can change the others. */
  readonly escaping: ReadonlySet<Local>;
  readonly jumpedOver: ReadonlySet<Local>;
  readonly entry: StepPoint;
  /** Ends with a return. */
  readonly body: Action;
}

/** Where a jump lands. Only its identity matters. */
export type Target = symbol;

export interface Case {
  /** It takes every value from the one to the other. */
  readonly value: bigint;
  readonly last: bigint;
  readonly target: Target;
}

export type Action = Readonly<
  | { kind: "sequence"; actions: readonly Action[] }
  | { kind: "step"; step: StepPoint }
  /** An exception in the body goes to the landing or, without one, out of the function. */
  | { kind: "guarded"; landing: Target | null; body: Action }
  | { kind: "evaluate"; value: Typed }
  | { kind: "forget"; variable: Local }
  | { kind: "initialise"; variable: Local; span: Span; parts: readonly Part[] }
  | { kind: "allocate"; variable: Local; size: Typed }
  | { kind: "label"; target: Target }
  | { kind: "loop"; header: Span; span: Span }
  | { kind: "jump"; target: Target }
  /** Goes to the target if the value's truth is `when`. */
  | { kind: "branch"; value: Typed; when: boolean; target: Target }
  | { kind: "switch"; value: Typed; cases: readonly Case[]; otherwise: Target }
  /** `leaving` is evaluated once the value is known. */
  | { kind: "return"; value: Typed | null; leaving?: readonly Typed[] }
>;

export function sequence(...actions: Action[]): Action {
  return { kind: "sequence", actions };
}

export function evaluation(value: Typed): Action {
  return { kind: "evaluate", value };
}

export const NOTHING = sequence();

export function bitsOf(node: Typed): Bits | undefined {
  return node.kind === "member" ? node.bits : undefined;
}

export function isLvalue(node: Typed): boolean {
  if (node.kind === "member") return isLvalue(node.object);
  if (node.kind === "element") return isLvalue(node.array);
  return ["variable", "literal", "pointee", "entry"].includes(node.kind);
}

/** The variable that an lvalue is part of, unless a pointer leads to it. */
export function rootVariable(node: Typed): Variable | null {
  if (node.kind === "member") return rootVariable(node.object);
  if (node.kind === "element") return rootVariable(node.array);
  return node.kind === "variable" || node.kind === "literal" ? node.variable : null;
}
