import { editSections, sectionsBetween, textOf, type Section } from "@mazestep/lessons";
import type { ProgramFile } from "@mazestep/project";
import { BUG, CORRECT } from "../project/own-bug";

/**
 * Puts typed text into a program's file. What is typed in the bug stays there. What is typed in the
 * correct code also goes into the bug, except on the lines where the two differ.
 */
export class ProgramTyping {
  /** Each keystroke is applied to the file as it was before the first, so retyping a line keeps its bug. */
  private baseline: { sections: readonly Section[]; result: ProgramFile } | null = null;

  apply(file: ProgramFile, variant: string, text: string): ProgramFile {
    if (variant === BUG) return { ...file, bug: text };
    if (file.bug === undefined) return { ...file, text };
    const sections =
      this.baseline?.result === file
        ? this.baseline.sections
        : sectionsBetween([CORRECT, file.text], [BUG, file.bug]);
    const result = { ...file, text, bug: textOf(editSections(sections, CORRECT, text), BUG) };
    this.baseline = { sections, result };
    return result;
  }
}
