import type { Mention, Scalar } from "@mazestep/compiler";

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
