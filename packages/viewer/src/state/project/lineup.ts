import type { Maze } from "@mazestep/core";
import { lessonProject, type Edits } from "@mazestep/lessons";
import type { Side, Table } from "@mazestep/project";
import type { Project } from "@mazestep/scene";
import { defineStore } from "pinia";
import { computed } from "vue";
import { useMaterial } from "./material";
import { useMazeInput } from "./maze-input";
import { CORRECT, filesIn, OWN_PROGRAM } from "./own-bug";
import { lessonOf, usualSides } from "./sides";
import { useProject } from "./store";
import { useWork } from "./work-store";

/** What the engine is given to run: one project, or two side by side. */
export const useLineup = defineStore("lineup", () => {
  const [project, material, mazeInput] = [useProject(), useMaterial(), useMazeInput()];
  const work = useWork();

  /** The edits by lesson. While a copy is open, these are the copy's and not the user's own. */
  const edits = computed((): Table<Edits> => {
    const { edits: all, copies } = work.runnable;
    const others = project.choice.copy === null ? all : copies[project.key]?.others;
    return { ...others, ...(material.side && { [material.side.lesson]: all[project.key] ?? {} }) };
  });

  /** The variants that are run. A project with no variants has no sides. */
  const sides = computed((): readonly Side[] => {
    const { side } = material;
    if (!side) return [];
    if (!project.choice.isComparing) return [side];
    return project.choice.sides ?? usualSides(side, edits.value);
  });

  /** The cases and a choice of figure are left out, so that they start no new run. */
  const runSettings = computed(() => ({
    ...project.settings,
    drawAs: undefined,
    cases: undefined,
    comparison: undefined,
    assignment: undefined,
  }));

  function projectOf(
    side: Side,
    on: Maze | string = mazeInput.typedHeader ?? mazeInput.madeHeader,
  ): Project {
    if (project.program)
      return { files: filesIn(project.program, side.variant), ...runSettings.value };
    const edited = side.isOriginal ? {} : edits.value[side.lesson];
    const made = lessonProject(lessonOf(side), side.variant, on, edited);
    // A binding that the user stored names the variables of the code in the editor, and no other.
    const isInEditor = side.lesson === material.side?.lesson && !side.isOriginal;
    return { ...made, ...runSettings.value, ...(!isInEditor && { binding: made.binding }) };
  }

  /** The project in the editor. */
  const ownProject = computed(() =>
    projectOf(material.side ?? { lesson: OWN_PROGRAM, variant: CORRECT, isOriginal: false }),
  );
  const projects = computed(() =>
    material.side ? sides.value.map((side) => projectOf(side)) : [ownProject.value],
  );

  return { edits, sides, ownProject, projects, projectOf };
});
