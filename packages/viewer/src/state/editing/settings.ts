import { unlessEmpty, type Settings } from "@mazestep/project";
import { defineStore } from "pinia";
import { useProject } from "../project/store";
import type { Phrase } from "../view/notices";
import { useUndo, type Manner } from "./undo";

const SETTINGS: Phrase = { key: "editing.settings" };
const ARGUMENTS: Phrase = { key: "programs.typingArguments" };
const INPUT: Phrase = { key: "editing.input" };

/** Changes to the open project's settings and input. */
export const useSettings = defineStore("settings", () => {
  const [project, undo] = [useProject(), useUndo()];

  /** A setting that is given as undefined goes back to its usual value. */
  function change(changed: Settings, label: Phrase = SETTINGS, manner?: Manner): void {
    undo.record(label, { settings: unlessEmpty({ ...project.settings, ...changed }) }, manner);
  }

  function typeInput(input: string): void {
    const typed = [project.settings.input ?? "", input] as const;
    change({ input: input || undefined }, INPUT, { typed });
  }

  function typeArguments(args: string): void {
    change({ args: args || undefined }, ARGUMENTS, { typed: [project.settings.args ?? "", args] });
  }

  /** Only the run knows `lacksEnter`, as keys for `getch` also end with no Enter but need none. */
  function sendInput(sent: string, lacksEnter: boolean = false): void {
    change({ input: (project.settings.input ?? "") + (lacksEnter ? "\n" : "") + sent }, INPUT);
  }

  function closeInput(isClosed: boolean): void {
    change({ isInputClosed: isClosed || undefined }, INPUT);
  }

  function clearInput(): void {
    change({ input: undefined, isInputClosed: undefined }, INPUT, {
      news: { key: "editing.inputCleared" },
    });
  }

  return { change, typeInput, typeArguments, sendInput, closeInput, clearInput };
});
