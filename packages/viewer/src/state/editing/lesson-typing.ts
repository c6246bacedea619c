import { editSections, isUnedited, sectionsOf } from "@mazestep/lessons";
import type { Edits, Lesson, Section } from "@mazestep/lessons";
import { withEntry } from "@mazestep/project";

/** Turns the text of one variant's file, as it is typed, into the lesson's edits. */
export class LessonTyping {
  /** Each keystroke is applied to the file as it was before the first, so deleting it undoes it. */
  private baseline: { where: string; sections: readonly Section[]; result: Edits } | null = null;

  apply(lesson: Lesson, variant: string, edits: Edits, file: string, text: string): Edits {
    const where = [lesson.id, variant, file].join("/");
    const { baseline } = this;
    const isTypingOn = baseline?.where === where && baseline.result === edits;
    const before = isTypingOn ? baseline.sections : sectionsOf(lesson, file, edits);
    const sections = editSections(before, variant, text);
    const isOriginal = isUnedited(lesson, file, sections);
    const result = withEntry(edits, file, isOriginal ? undefined : sections);
    this.baseline = { where, sections: before, result };
    return result;
  }
}
