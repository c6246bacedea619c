export { bitsOfNumeral, digitsOf, MOST_DIGITS, significantDigits } from "./arithmetic/digits";
export {
  bitsOfFloat,
  bitsOfReal,
  floatOfBits,
  floatOperation,
  numberOfReal,
  realOfBits,
  realOfNumber,
} from "./arithmetic/floats";
export * as reals from "./arithmetic/reals";
export type { Real } from "./arithmetic/reals";
export {
  compile,
  compileInSlices,
  loadCpp,
  needsCpp,
  type Compiled,
  type CompileOptions,
} from "./compile";
export type { CppProblemCode } from "./cpp-problems";
export type { Codec } from "./encoding/codec";
export { loadCodec } from "./encoding/load";
export type { CompileFinding } from "./finding";
export { libraryResultOf } from "./headers/library";
export { outline } from "./outline/outline";
export type * from "./outline/piece";
export type { ProblemCode } from "./problems";
export type * from "./program/code";
export { disassemble } from "./program/disassemble";
export { writtenParameters } from "./program/parameters";
export type * from "./program/program";
export * from "./program/source";
export { declarationText, typeName } from "./program/type-name";
export * from "./program/types";
export { compileWatch, type Watch } from "./watch/compile-watch";
export {
  evaluateWatch,
  watchHolds,
  type WatchMemory,
  type WatchResult,
} from "./watch/evaluate-watch";
