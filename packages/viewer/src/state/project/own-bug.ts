// A user's own program may have a bug beside it. The two are then variants, as a lesson's are.
import type { SourceFile } from "@mazestep/debugger";
import type { Variant } from "@mazestep/lessons";
import type { Program, Side } from "@mazestep/project";

/** Stands for the lesson in a choice or a side that is the user's own program. */
export const OWN_PROGRAM = "";

/** Stops, links and files store these ids. */
export const [CORRECT, BUG] = ["correct", "bug"];

/** Stands for the variant in a side that is the program's partner. */
export const PARTNER = "partner";

export const ownSide = (variant: string): Side => ({
  lesson: OWN_PROGRAM,
  variant,
  isOriginal: false,
});

export const isPartner = ({ variant }: Pick<Side, "variant">): boolean => variant === PARTNER;

export const OWN_VARIANTS: readonly Variant[] = [
  { id: CORRECT, name: { en: "Correct", zh: "正确版本" } },
  { id: BUG, name: { en: "Bug", zh: "错误版本" }, isBug: true },
];

export const hasBug = ({ files }: Program): boolean => files.some(({ bug }) => bug !== undefined);

export function filesIn({ files }: Program, variant: string): SourceFile[] {
  return files.map(({ name, text, bug = text }) => ({ name, text: variant === BUG ? bug : text }));
}
