import { findLesson, LESSONS, type Edits, type Lesson, type Variant } from "@mazestep/lessons";
import type { Side, Table } from "@mazestep/project";
import { OWN_PROGRAM, OWN_VARIANTS } from "./own-bug";

/** An id that this release does not know stands for the first lesson. */
export const lessonOf = ({ lesson }: { readonly lesson: string }): Lesson =>
  findLesson(lesson) ?? LESSONS[0];

export const variantsOf = (side: Pick<Side, "lesson">): readonly Variant[] =>
  side.lesson === OWN_PROGRAM ? OWN_VARIANTS : lessonOf(side).variants;

export function variantOf(side: Pick<Side, "lesson" | "variant">): Variant {
  const variants = variantsOf(side);
  return variants.find(({ id }) => id === side.variant) ?? variants[0];
}

const searchesMaze = ({ input }: Lesson): boolean => input !== undefined && "maze" in input;

/** The other lessons that can run on this one's input. */
const peersOf = (lesson: Lesson): Lesson[] =>
  searchesMaze(lesson) ? LESSONS.filter((each) => each !== lesson && searchesMaze(each)) : [];

export const isEdited = (edits: Table<Edits>, lesson: string): boolean =>
  Object.keys(edits[lesson] ?? {}).length > 0;

/** Every run that can stand beside one of this lesson, on the same maze. */
export function possibleSides(of: Pick<Side, "lesson">, edits: Table<Edits>): Side[] {
  const found = findLesson(of.lesson);
  const lessons = found && [found, ...peersOf(found)].sort((a, b) => a.order - b.order);
  return (lessons?.map(({ id }) => id) ?? [of.lesson]).flatMap((lesson) =>
    (isEdited(edits, lesson) ? [true, false] : [false]).flatMap((isOriginal) =>
      variantsOf({ lesson }).map(({ id }) => ({ lesson, variant: id, isOriginal })),
    ),
  );
}

/**
 * A lesson with a bug is shown as the right variant beside the bug. Any other stands beside a
 * similar lesson, or beside its own original if the user has edited it or none is similar.
 */
export function usualSides(shown: Side, edits: Table<Edits>): [Side, Side] {
  const [right, bug] = variantsOf(shown);
  const side: Side = { ...shown, variant: right.id };
  if (bug) return [side, shown.variant === right.id ? { ...side, variant: bug.id } : shown];
  const lesson = lessonOf(shown);
  const peer = peersOf(lesson).find(
    ({ binding }) => binding?.isShortest === lesson.binding?.isShortest,
  );
  if (!peer || lesson.exercise || isEdited(edits, lesson.id))
    return [{ ...side, isOriginal: true }, side];
  return [{ lesson: peer.id, variant: peer.variants[0].id, isOriginal: false }, side];
}
