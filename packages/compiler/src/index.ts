export type { CompileFinding, ProblemCode } from "./finding";
export type * from "./program/code";
export type * from "./program/program";
export type * from "./program/source";
export { typeName } from "./program/type-name";
export * from "./program/types";
