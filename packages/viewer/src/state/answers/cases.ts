import type { Settings } from "@mazestep/project";
import type { Case, Comparison } from "@mazestep/repair";
import { inputOf } from "@mazestep/repair/plain";
import { defineStore } from "pinia";
import { computed, ref, watch } from "vue";
import { useSettings } from "../editing/settings";
import { usePlayer } from "../playback/player";
import { useMaterial } from "../project/material";
import { useProject } from "../project/store";
import type { Phrase } from "../view/notices";
import { useSolution } from "./solution";

const NO_CASES: readonly Case[] = [];

const namesOf = (cases: readonly Case[]): string => cases.map(({ name }) => name).join(", ");

/** The open project's cases, and the changes to them. `results.ts` says which pass. */
export const useCases = defineStore("cases", () => {
  const [project, settings, player] = [useProject(), useSettings(), usePlayer()];
  const [material, solution] = [useMaterial(), useSolution()];
  const stored = computed(() => project.settings.cases ?? NO_CASES);
  /** On a teacher's copy the expected outputs are the solution's, and are empty while it runs. */
  const all = computed(() =>
    material.isTeachersCopy
      ? (solution.cases ?? stored.value.map((one) => ({ ...one, expected: "" })))
      : stored.value,
  );
  const comparison = computed(() => project.settings.comparison ?? "words");
  const isEditing = ref(false);
  watch(
    () => project.key,
    () => (isEditing.value = false),
  );

  /** Whether the debugger's run has this case's input. */
  function isRunning(one: Case): boolean {
    const { input = "", isInputClosed } = project.settings;
    return isInputClosed === true && input === inputOf(one);
  }

  const inputFor = (one: Case): Settings => ({
    input: inputOf(one) || undefined,
    isInputClosed: true,
  });

  /** A case takes the place of one with its name. A run that has no input yet takes the first's. */
  function add(added: readonly Case[]): void {
    const byName = new Map([...stored.value, ...added].map((one) => [one.name, one]));
    const values = { name: namesOf(added) };
    const isReplacing = byName.size < all.value.length + added.length;
    const isTaken = !project.settings.input && all.value.length === 0 && added[0].input !== "";
    settings.change(
      { cases: [...byName.values()], ...(isTaken && inputFor(added[0])) },
      { key: "cases.adding", values },
      isReplacing ? { news: { key: "cases.replaced", values } } : {},
    );
  }

  /** The first case begins with what the user has typed to the program. */
  function addBlank(): void {
    let number = all.value.length + 1;
    while (all.value.some(({ name }) => name === String(number))) number++;
    const input = all.value.length === 0 ? (project.settings.input ?? "") : "";
    add([{ name: String(number), input, expected: "" }]);
  }

  function edit(): void {
    if (all.value.length === 0) addBlank();
    isEditing.value = true;
  }

  function type(index: number, field: "input" | "expected", text: string): void {
    const one = stored.value[index];
    const cases = stored.value.map((each) => (each === one ? { ...one, [field]: text } : each));
    const label: Phrase = { key: `cases.typing-${field}`, values: { name: one.name } };
    settings.change({ cases }, label, { typed: [one[field], text] });
  }

  function toggleHidden(index: number): void {
    const one = stored.value[index];
    const toggled = { ...one, isHidden: !one.isHidden || undefined };
    const cases = stored.value.map((each) => (each === one ? toggled : each));
    const key = one.isHidden ? "cases.showing" : "cases.hiding";
    settings.change({ cases }, { key, values: { name: one.name } });
  }

  function remove(index: number): void {
    const left = stored.value.filter((_, each) => each !== index);
    const label = { key: "cases.removing", values: { name: all.value[index].name } };
    settings.change({ cases: left.length > 0 ? left : undefined }, label);
  }

  function compareBy(chosen: Comparison): void {
    settings.change({ comparison: chosen === "words" ? undefined : chosen });
  }

  /** Gives the debugger the case's input. */
  function give(one: Case): void {
    const { input = "" } = project.settings;
    const isKept = input === "" || all.value.some((each) => inputOf(each) === inputOf({ input }));
    const values = { name: one.name };
    if (!isRunning(one))
      settings.change(
        inputFor(one),
        { key: "editing.input" },
        isKept ? {} : { news: { key: "cases.inputReplaced", values } },
      );
  }

  async function run(one: Case): Promise<void> {
    give(one);
    await player.command({ kind: "end" });
  }

  return {
    all,
    comparison,
    isEditing,
    isRunning,
    add,
    addBlank,
    edit,
    type,
    toggleHidden,
    remove,
    compareBy,
    give,
    run,
  };
});
