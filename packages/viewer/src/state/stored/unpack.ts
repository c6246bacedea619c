import type { Maze } from "@mazestep/core";
import { defaultInput, findLesson, findMaze, MAZE_HEADER, mazeHeader } from "@mazestep/lessons";
import type { Lesson } from "@mazestep/lessons";
import { headerNameOf } from "../project/lesson-input";
import { isSameValue } from "../project/same-value";
import { OWN_MAZE, type Draft, type LessonChoice, type Mazes } from "../project/work";
import type { Snapshot } from "./schema";
import { byLesson, editsIn } from "./sources";

type StoredLesson = NonNullable<Snapshot["lesson"]>;

const namesIn = (table: object): string => JSON.stringify(Object.keys(table).sort());

/** Whether this release has each lesson that was on show, with that variant and the same files. */
function isStillThere({ choice, sources }: StoredLesson): boolean {
  return [choice, ...(choice.sides ?? [])].every(({ lesson: id, variant }) => {
    const lesson = findLesson(id);
    return (
      lesson?.variants.some((each) => each.id === variant) &&
      namesIn(lesson.files) === namesIn(sources[id] ?? (id === choice.lesson ? {} : lesson.files))
    );
  });
}

/** A built-in maze keeps its name only while it is still the same maze. */
function nameOf(maze: Maze, name: string | null): string | null {
  const builtIn = findMaze(name ?? undefined)?.maze;
  return isSameValue(builtIn, maze) ? name : OWN_MAZE;
}

function mazesOf(
  lesson: Lesson,
  { maze }: StoredLesson,
  choice: LessonChoice,
  header: string | undefined,
): Mazes {
  const input = maze ?? choice.plot ?? defaultInput(lesson);
  const isByHand = header !== undefined && header !== mazeHeader(input);
  return {
    drawn: maze && choice.maze === OWN_MAZE ? { [OWN_MAZE]: { maze } } : {},
    headers: isByHand ? { [headerNameOf(input, choice.maze)]: header } : {},
  };
}

/** A copy of the lesson that runs as it did when it was shared, or else a program that does. */
export function unpack({ program, settings, marks, lesson: stored }: Snapshot): Draft {
  const lesson = findLesson(stored?.choice.lesson);
  if (!stored || !lesson || !isStillThere(stored)) {
    const binding = stored && { binding: stored.binding };
    return { programs: program, settings: { ...binding, ...settings }, marks };
  }
  const { [lesson.id]: edits, ...others } = byLesson(stored.sources, editsIn);
  const choice = { ...stored.choice, maze: stored.maze && nameOf(stored.maze, stored.choice.maze) };
  const header = program.files.find(({ name }) => name === MAZE_HEADER)?.text;
  // A release that has changed the lesson's names has changed its text too.
  const hasOldNames = Object.keys(edits).length > 0 && !isSameValue(stored.binding, lesson.binding);
  return {
    edits,
    settings: hasOldNames ? { binding: stored.binding, ...settings } : settings,
    mazes: mazesOf(lesson, stored, choice, header),
    copies: { choice, others },
    marks,
  };
}
