import { CATALOGUE } from "@mazestep/lessons";
import { byLesson, FORMAT, studentsCopy, VERSION, type Snapshot } from "@mazestep/project";
import { useSolution } from "../answers/solution";
import { useMarks } from "../debugging/marks";
import { useMaterial } from "../project/material";
import { useMazeInput } from "../project/maze-input";
import { useLineup } from "../project/lineup";
import { isPartner } from "../project/own-bug";
import { previewed } from "../project/preview-key";
import { lessonOf } from "../project/sides";
import { useProject } from "../project/store";
import { useWork } from "../project/work-store";
import { usePreferences } from "../view/preferences";
import { viewNow } from "./view";

/** The variants and the maze on show, for a lesson. */
function lessonNow(): Snapshot["lesson"] {
  const { side } = useMaterial();
  if (!side || useProject().program) return undefined;
  const [{ name, maze, plot }, { sides, edits }] = [useMazeInput(), useLineup()];
  const shown = [side, ...sides].map(({ lesson }) => lesson);
  return {
    choice: {
      lesson: side.lesson,
      variant: side.variant,
      maze: name,
      plot,
      isComparing: useProject().choice.isComparing,
      sides: sides.length === 2 ? [sides[0], sides[1]] : null,
    },
    binding: CATALOGUE.bindingOf(lessonOf(side)),
    maze,
    sources: byLesson(
      CATALOGUE,
      Object.fromEntries(shown.map((id) => [id, edits[id] ?? {}])),
      CATALOGUE.sourcesOf,
    ),
  };
}

/** A partner may be a solution, so it is shared only where the view or a stop shows it. */
function partnerNow(): Snapshot["partner"] {
  const { partner } = useProject();
  const shown = [useLineup(), ...useMaterial().walkThrough].flatMap(({ sides }) => sides ?? []);
  return partner && shown.some(isPartner) ? { ...partner, follows: undefined } : undefined;
}

function shownNow(): Snapshot["shown"] {
  const [{ program, choice }, { sides, ownSide }] = [useProject(), useLineup()];
  if (!program || sides.length === 0) return undefined;
  const { isComparing, sides: chosen } = choice;
  return {
    variant: ownSide.variant,
    isComparing,
    sides: isComparing && chosen ? [...chosen] : undefined,
  };
}

/** All of the open project. What is meant for others comes from `sharedNow`. */
export function snapshotNow(): Snapshot {
  const [{ settings, program }, { title }] = [useProject(), useMaterial()];
  const solved = useSolution().cases;
  const files = program?.files.map(({ name, text, bug }) => ({ name, text, bug }));
  return {
    format: FORMAT,
    version: VERSION,
    program: {
      name: usePreferences().inLanguage(title),
      files: files ?? useLineup().ownProject.files,
    },
    settings: solved ? { ...settings, cases: solved } : settings,
    marks: useMarks().current,
    walkThrough: useWork().all.walkThroughs[useProject().key],
    view: viewNow(),
    shown: shownNow(),
    partner: partnerNow(),
    lesson: lessonNow(),
  };
}

/** What others are given. Of a teacher's copy that is the students' copy, or null until it is sound. */
export function sharedNow(): Snapshot | null {
  // A preview may hold an answer that the teacher was trying.
  const isHeld = useSolution().obstacle ?? previewed(useProject().key);
  return isHeld ? null : studentsCopy(snapshotNow());
}
