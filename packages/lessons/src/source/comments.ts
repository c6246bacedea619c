import type { Lesson } from "../lesson";
import type { Bilingual } from "../wording";
import { HEADER_COMMENTS } from "./maze-header";

/**
 * Puts the lesson's own comments into a language, whichever they are in now. The user's are left
 * alone. Comments end their lines, so no position in the code moves.
 */
export function translateComments(lesson: Lesson, text: string, language: keyof Bilingual): string {
  const pairs = Object.entries({ ...HEADER_COMMENTS, ...lesson.comments });
  const table = new Map(pairs.map(([en, zh]) => (language === "zh" ? [en, zh] : [zh, en])));
  return text.replace(/\/\/ (.+)$/gm, (whole, comment: string) =>
    table.has(comment) ? `// ${table.get(comment)}` : whole,
  );
}
