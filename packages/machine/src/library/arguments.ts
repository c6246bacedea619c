import type { Mention, Operand, Scalar } from "@mazestep/compiler";

/** Each argument takes this many words: two for its value, its shadow, and a `long double`'s top. */
export const ARGUMENT_WORDS = 4;

/** The arguments of a library call, by position. */
export interface Arguments {
  readonly words: Int32Array;
  /** The same bytes. */
  readonly floats: Float64Array;
  readonly mentions: readonly Mention[];
  /** Null where it is not known, as in a `va_list`. */
  readonly scalars: readonly (Scalar | null)[];
}

/** Whether gcc knows the argument's value before the run. */
export function isConstant(operand: Operand): boolean {
  if (operand.kind !== "address") return operand.kind === "constant";
  const { root, subscripts } = operand.place;
  const isFixed = subscripts.every(({ index }) => index.kind === "constant");
  return (
    isFixed &&
    root.kind === "variable" &&
    root.variable.storage === "static" &&
    root.variable.isReadOnly
  );
}
