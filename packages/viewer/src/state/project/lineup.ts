import type { Maze } from "@mazestep/core";
import { lessonProject, type Edits } from "@mazestep/lessons";
import type { Side, Table } from "@mazestep/project";
import type { Project } from "@mazestep/scene";
import { defineStore } from "pinia";
import { computed } from "vue";
import { useMaterial } from "./material";
import { useMazeInput } from "./maze-input";
import { CORRECT, filesIn, isPartner, ownSide } from "./own-bug";
import { projectBeside } from "./partners";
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

  /** The run of the code in the editor. */
  const ownSideNow = computed(() => material.side ?? ownSide(CORRECT));

  /** The variants that are run. A project with no variants and no partner on show has no sides. */
  const sides = computed((): readonly Side[] => {
    const { side } = material;
    const { isComparing, sides: chosen } = project.choice;
    if (isComparing && chosen) return chosen;
    if (!side) return [];
    return isComparing ? usualSides(side, edits.value) : [side];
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
    if (project.partner && isPartner(side))
      return projectBeside(projectOf(ownSideNow.value), project.partner);
    if (project.program)
      return { files: filesIn(project.program, side.variant), ...runSettings.value };
    const edited = side.isOriginal ? {} : edits.value[side.lesson];
    const made = lessonProject(lessonOf(side), side.variant, on, edited);
    // A binding that the user stored names the variables of the code in the editor, and no other.
    const isInEditor = side.lesson === material.side?.lesson && !side.isOriginal;
    return { ...made, ...runSettings.value, ...(!isInEditor && { binding: made.binding }) };
  }

  /** The project in the editor. */
  const ownProject = computed(() => projectOf(ownSideNow.value));
  const projects = computed(() =>
    sides.value.length > 0 ? sides.value.map((side) => projectOf(side)) : [ownProject.value],
  );

  return { edits, sides, ownSide: ownSideNow, ownProject, projects, projectOf };
});
