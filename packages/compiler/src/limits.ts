const MEGABYTE = 1024 * 1024;

/** Characters in all files together: room for a 1024 × 1024 maze twice over. */
export const MAX_SOURCE = 8 * MEGABYTE;

/** A token takes about 100 bytes of a browser tab. A header counts each time it is included. */
export const MAX_TOKENS = 5_000_000;

/** Characters that macros may read and produce, which stops one that doubles itself. */
export const MAX_EXPANSION = 4 * MEGABYTE;

/** Only a header that includes itself gets this deep. */
export const MAX_INCLUDE_DEPTH = 64;

/** Blocks, brackets, macro calls and types. Each level costs up to ten JavaScript frames. */
export const MAX_NESTING = 200;

/** `a + b + c` is as tall as it is long, and every later stage recurses on it. */
export const MAX_EXPRESSION_HEIGHT = 400;

/** Twice what C promises. Keeping arguments in order is quadratic in their number. */
export const MAX_ARGUMENTS = 254;

/** Templates that use templates. A container of containers takes about four levels for each. */
export const MAX_TEMPLATE_DEPTH = 64;

/** A class, a default value or an `auto` result that needs another. Each takes dozens of JavaScript frames. */
export const MAX_NEEDS_DEPTH = 100;

/** Classes and functions made from templates. A course's program makes about a hundred. */
export const MAX_INSTANCES = 4000;

/**
 * The overloads that C++ tries and the calls that it makes unwritten, which can multiply. A course's
 * program takes under a tenth of the first figure, and a page of nothing but `cout` under half the second.
 */
export const MAX_EFFORT = 200_000;
export const MAX_EFFORT_PER_TOKEN = 50;

/** The operations that one `constexpr` value may take, and how deep they may nest: some 100 calls. */
export const MAX_CONSTANT_STEPS = 1_000_000;
export const MAX_CONSTANT_DEPTH = 600;

/** One object, and all statics together. Judges often allow this much. Only pages that are written take memory. */
export const MAX_OBJECT_SIZE = 128 * MEGABYTE;

/** A beginner fixes the first few and compiles again. */
export const MAX_FINDINGS = 20;

export function inMegabytes(limit: number): number {
  return limit / MEGABYTE;
}
