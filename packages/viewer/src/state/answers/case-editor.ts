import type { Case, Comparison } from "@mazestep/repair";
import { defineStore } from "pinia";
import { computed, ref, watch } from "vue";
import { useSettings } from "../editing/settings";
import { useProject } from "../project/store";
import type { Phrase } from "../view/notices";
import { inputFor, useCases } from "./cases";

const namesOf = (cases: readonly Case[]): string => cases.map(({ name }) => name).join(", ");

/** Changes to the open project's cases, and the dialog in which they are made. */
export const useCaseEditor = defineStore("case-editor", () => {
  const [project, settings, cases] = [useProject(), useSettings(), useCases()];
  /** Unlike `cases.all`, these have no outputs from the solution. */
  const stored = computed(() => project.settings.cases ?? []);

  const isOpen = ref(false);
  watch(
    () => project.key,
    () => (isOpen.value = false),
  );

  /** A case takes the place of one with its name. A run that has no input yet takes the first's. */
  function add(added: readonly Case[]): void {
    const byName = new Map([...stored.value, ...added].map((one) => [one.name, one]));
    const values = { name: namesOf(added) };
    const isReplacing = byName.size < cases.all.length + added.length;
    const isTaken = !project.settings.input && cases.all.length === 0 && added[0].input !== "";
    settings.change(
      { cases: [...byName.values()], ...(isTaken && inputFor(added[0])) },
      { key: "cases.adding", values },
      isReplacing ? { news: { key: "cases.replaced", values } } : {},
    );
  }

  /** The first case begins with what the user has typed to the program. */
  function addBlank(): void {
    let number = cases.all.length + 1;
    while (cases.all.some(({ name }) => name === String(number))) number++;
    const input = cases.all.length === 0 ? (project.settings.input ?? "") : "";
    add([{ name: String(number), input, expected: "" }]);
  }

  function open(): void {
    if (cases.all.length === 0) addBlank();
    isOpen.value = true;
  }

  function type(index: number, field: "input" | "expected", text: string): void {
    const one = stored.value[index];
    const changed = stored.value.map((each) => (each === one ? { ...one, [field]: text } : each));
    const label: Phrase = { key: `cases.typing-${field}`, values: { name: one.name } };
    settings.change({ cases: changed }, label, { typed: [one[field], text] });
  }

  function toggleHidden(index: number): void {
    const one = stored.value[index];
    const toggled = { ...one, isHidden: !one.isHidden || undefined };
    const changed = stored.value.map((each) => (each === one ? toggled : each));
    const key = one.isHidden ? "cases.showing" : "cases.hiding";
    settings.change({ cases: changed }, { key, values: { name: one.name } });
  }

  function remove(index: number): void {
    const left = stored.value.filter((_, each) => each !== index);
    const label = { key: "cases.removing", values: { name: cases.all[index].name } };
    settings.change({ cases: left.length > 0 ? left : undefined }, label);
  }

  function compareBy(chosen: Comparison): void {
    settings.change({ comparison: chosen === "words" ? undefined : chosen });
  }

  return { isOpen, open, add, addBlank, type, toggleHidden, remove, compareBy };
});
