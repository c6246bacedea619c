export type * from "./cases/case";
export { checkCases, solveCases } from "./cases/check";
export type { Unpaired } from "./cases/pair";
export type * from "./hints/hint";
export type * from "./hints/mistake";
export { findHint } from "./search/search";
