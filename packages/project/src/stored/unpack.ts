import type { Maze } from "@mazestep/core";
import type { Stop } from "@mazestep/lessons";
import { isSameValue } from "../work/same-value";
import { headerNameOf, newMazeId, OWN_MAZE, type Draft } from "../work/work";
import { byLesson, type Catalogue } from "./catalogue";
import type { Snapshot } from "./schema";

type StoredLesson = NonNullable<Snapshot["lesson"]>;

const namesIn = (table: object): string => JSON.stringify(Object.keys(table).sort());

/** Whether this release has each lesson that was on show, with that variant and the same files. */
function isStillThere(catalogue: Catalogue, { choice, sources }: StoredLesson): boolean {
  return [choice, ...(choice.sides ?? [])].every(({ lesson: id, variant }) => {
    const lesson = catalogue.findLesson(id);
    return (
      lesson?.variants.some((each) => each.id === variant) &&
      namesIn(lesson.files) === namesIn(sources[id] ?? (id === choice.lesson ? {} : lesson.files))
    );
  });
}

/** A built-in maze keeps its name only while it is still the same maze. */
function nameOf(catalogue: Catalogue, maze: Maze, name: string | null): string | null {
  const builtIn = catalogue.findMaze(name ?? undefined)?.maze;
  return isSameValue(builtIn, maze) ? name : OWN_MAZE;
}

/** Only the maze on show was stored, and it may open under another id. No other may take that id. */
function onMazeOf(stop: Stop, before: string | null, now: string | null): Stop {
  if (now === null || stop.maze === undefined) return stop;
  if (stop.maze === before) return { ...stop, maze: now };
  return stop.maze === OWN_MAZE ? { ...stop, maze: newMazeId() } : stop;
}

/**
 * Makes a draft that runs as the snapshot did when it was shared. A lesson becomes a copy of that
 * lesson. If this release no longer has it in that form, it becomes a program.
 */
export function unpack(catalogue: Catalogue, snapshot: Snapshot): Draft {
  const { program, settings, marks, walkThrough: walkThroughs, lesson: stored } = snapshot;
  const lesson = catalogue.findLesson(stored?.choice.lesson);
  if (!stored || !lesson || !isStillThere(catalogue, stored)) {
    const binding = stored?.binding && { binding: stored.binding };
    // A key means nothing in another browser, and must not lead to a program of the reader's.
    const partners = snapshot.partner && { ...snapshot.partner, follows: undefined };
    return {
      programs: program,
      partners,
      settings: { ...binding, ...settings },
      marks,
      walkThroughs,
    };
  }
  const { [lesson.id]: edits, ...others } = byLesson(catalogue, stored.sources, catalogue.editsIn);
  const { maze } = stored;
  const choice = { ...stored.choice, maze: maze && nameOf(catalogue, maze, stored.choice.maze) };
  const input = maze ?? choice.plot ?? catalogue.defaultInput(lesson);
  const header = input && catalogue.editedHeaderIn(program.files, input);
  // If a release renamed the lesson's variables, the stored text needs the stored binding.
  const hasOldNames =
    Object.keys(edits).length > 0 && !isSameValue(stored.binding, catalogue.bindingOf(lesson));
  return {
    edits,
    settings: hasOldNames ? { binding: stored.binding, ...settings } : settings,
    mazes: {
      drawn: maze && choice.maze === OWN_MAZE ? { [OWN_MAZE]: { maze } } : {},
      headers:
        input && typeof header === "string" ? { [headerNameOf(input, choice.maze)]: header } : {},
    },
    copies: { choice, others },
    marks,
    walkThroughs: walkThroughs?.map((stop) => onMazeOf(stop, stored.choice.maze, choice.maze)),
  };
}
