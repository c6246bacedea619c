import type { Picture } from "../contract/picture";
import { maze, type MazeForms } from "../maze/picture";

/** The forms of any picture. A new one joins this union, and the list below. */
export type AnyForms = MazeForms;

/** Where several are proposed, the first leads. */
export const PICTURES: readonly Picture<AnyForms>[] = [maze];

export type Binding = AnyForms["binding"];
export type Scene = AnyForms["scene"];
