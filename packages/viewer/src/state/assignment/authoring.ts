import type { Assignment, HintLimit, Start } from "@mazestep/lessons";
import { definitionsIn, functionsIn } from "@mazestep/project";
import type { Case, Rules } from "@mazestep/repair";
import { defineStore } from "pinia";
import { computed, ref, watch } from "vue";
import { useSettings } from "../editing/settings";
import type { Manner } from "../editing/undo";
import { useFiles } from "../programs/files";
import { useMaterial } from "../project/material";
import { BUG, hasBug } from "../project/own-bug";
import { useProject } from "../project/store";
import { usePreferences } from "../view/preferences";

/** Changes to the assignment that a teacher makes from the open program. */
export const useAuthoring = defineStore("authoring", () => {
  const [project, material, settings] = [useProject(), useMaterial(), useSettings()];
  const [files, preferences] = [useFiles(), usePreferences()];
  const isEditing = ref(false);
  watch([() => project.key, () => material.isTeachersCopy], ([key, isTeachers], [keyBefore]) => {
    if (key !== keyBefore || !isTeachers) isEditing.value = false;
  });

  const functions = computed(() => functionsIn(project.program?.files ?? []));
  const blanks = computed(() => {
    const start = material.assignment?.start;
    if (start?.kind !== "blank") return [];
    return functions.value.filter((name) => !start.given.includes(name));
  });

  /** Those whose body calls their own name. It only decides what is offered first. */
  function seemingRecursive(): string[] {
    return (project.program?.files ?? []).flatMap(({ text }) =>
      definitionsIn(text)
        .filter(({ name, open, close }) => text.slice(open, close).includes(`${name}(`))
        .map(({ name }) => name),
    );
  }

  function usualBlank(): Start {
    const blank = seemingRecursive().at(0) ?? functions.value.find((name) => name !== "main");
    return { kind: "blank", given: functions.value.filter((name) => blank && name !== blank) };
  }

  function change(parts: Partial<Assignment>, label: string, manner?: Manner): void {
    const { assignment } = material;
    if (!assignment?.start) return;
    settings.change({ assignment: { ...assignment, ...parts } }, { key: label }, manner);
  }

  /** The first case is what the teacher has typed to the program. */
  function begin(): void {
    const { program } = project;
    if (!program || material.assignment) return;
    const start: Start = hasBug(program) ? { kind: "bug" } : usualBlank();
    const { input = "", cases = [{ name: "1", input, expected: "" }] } = project.settings;
    const assignment: Assignment = { task: "", rules: {}, hints: "line", start };
    settings.change({ assignment, cases }, { key: "assignment.making" });
    isEditing.value = true;
  }

  function startFrom(kind: Start["kind"]): void {
    if (kind === "blank") return change({ start: usualBlank() }, "assignment.changingStart");
    if (project.program && hasBug(project.program))
      return change({ start: { kind } }, "assignment.changingStart", { choice: { variant: BUG } });
    files.addBug();
    change({ start: { kind } }, "programs.addingBug", { goesOn: true });
  }

  function toggleBlank(toggled: string): void {
    const isGiven = (name: string): boolean => blanks.value.includes(name) === (name === toggled);
    const start: Start = { kind: "blank", given: functions.value.filter(isGiven) };
    change({ start }, "assignment.changingStart");
  }

  function type(field: "task" | "advice", text: string): void {
    const old = material.assignment?.[field] ?? "";

    const typed = [preferences.inLanguage(old), text] as const;
    change({ [field]: preferences.reworded(old, text) }, `assignment.typing-${field}`, { typed });
  }

  function setRules(rules: Rules): void {
    change({ rules: { ...material.assignment?.rules, ...rules } }, "assignment.changingRules");
  }

  function demandRecursion(isDemanded: boolean): void {
    const recursive = seemingRecursive();
    const name = recursive.find((each) => blanks.value.includes(each)) ?? recursive.at(0);
    setRules({ recursesIn: isDemanded ? (name ?? "main") : undefined });
  }

  const allowHints = (hints: HintLimit): void => change({ hints }, "assignment.changingHints");

  /** The cases stay, with these outputs. */
  function remove(solved: readonly Case[]): void {
    const cases = solved.map(({ name, input, expected }) => ({ name, input, expected }));
    settings.change(
      { assignment: undefined, cases: cases.length > 0 ? cases : undefined },
      { key: "assignment.removing" },
      { news: { key: "assignment.removed" } },
    );
  }

  return {
    isEditing,
    functions,
    blanks,
    begin,
    startFrom,
    toggleBlank,
    type,
    setRules,
    demandRecursion,
    allowHints,
    remove,
  };
});
