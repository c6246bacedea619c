import { CATALOGUE } from "@mazestep/lessons";
import { byLesson, FORMAT, VERSION, type Snapshot } from "@mazestep/project";
import { useMarks } from "../debugging/marks";
import { useProject } from "../project/store";
import { usePreferences } from "../view/preferences";
import { viewNow } from "./view";

function lessonNow(): Snapshot["lesson"] {
  const { choice, lesson, variant, mazeName, maze, input, sides, inScope } = useProject();
  const shown = [lesson.id, ...sides.map((side) => side.lesson)];
  return {
    choice: {
      lesson: lesson.id,
      variant: variant.id,
      maze: mazeName,
      plot: "seed" in input ? input : null,
      isComparing: choice.isComparing,
      sides: sides.length === 2 ? [sides[0], sides[1]] : null,
    },
    binding: CATALOGUE.bindingOf(lesson),
    maze,
    sources: byLesson(
      CATALOGUE,
      Object.fromEntries(shown.map((id) => [id, inScope.edits[id] ?? {}])),
      CATALOGUE.sourcesOf,
    ),
  };
}

export function snapshotNow(): Snapshot {
  const { program, title, ownProject, settings } = useProject();
  return {
    format: FORMAT,
    version: VERSION,
    program: { name: usePreferences().inLanguage(title), files: ownProject.files },
    settings,
    marks: useMarks().current,
    view: viewNow(),
    lesson: program ? undefined : lessonNow(),
  };
}
