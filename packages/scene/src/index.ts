export type * from "./contract/figure";
export type { Question } from "./contract/lessons";
export type { Labelled, OpenPicture } from "./contract/picture";
export type * from "./maze/types";
export { Depiction, type Project } from "./pictures/depiction";
export { firstDifference } from "./pictures/difference";
export type { AnyForms, Binding, Scene } from "./pictures/list";
export type * from "./pictures/figure-list";
export type { DrawAs, Exhibit, FigureKind } from "./pictures/gallery";
