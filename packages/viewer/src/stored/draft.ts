import { findLesson, type Edits } from "@mazestep/lessons";
import type { Marks } from "@mazestep/scene";
import * as v from "valibot";
import type { Copy, Mazes, Program, Settings } from "../project/work";
import { parseJson } from "./file";
import { stringify } from "./maze";
import { draft, VERSION, type StoredDraft } from "./schema";
import { byLesson, editsIn, sourcesOf } from "./sources";

/** With the version in the name, an older release never meets a newer one's draft, or overwrites it. */
export const DRAFT_PREFIX = `mazestep.draft.${VERSION}.`;

/** All that the user has under one key: its entry in each table of the work, and its marks. */
export interface Draft {
  readonly edits?: Edits;
  readonly programs?: Program;
  readonly settings?: Settings;
  readonly mazes?: Mazes;
  readonly copies?: Copy;
  readonly marks?: Marks;
}

const lessonIn = (key: string): ReturnType<typeof findLesson> => findLesson(key.split("/")[0]);

/** Null if there is nothing to keep. */
export function writeDraft(key: string, kept: Draft): string | null {
  const { edits = {}, programs, settings, mazes, copies, marks } = kept;
  const lesson = lessonIn(key);
  const isWorthSources = lesson && (copies || Object.keys(edits).length > 0);
  const stored: StoredDraft = {
    program: programs,
    sources: isWorthSources ? sourcesOf(lesson, edits) : undefined,
    settings,
    marks,
    mazes,
    copy: copies && { choice: copies.choice, others: byLesson(copies.others, sourcesOf) },
  };
  const text = stringify(stored);
  return text === "{}" ? null : text;
}

/** Null if it is damaged. */
export function readDraft(key: string, text: string): Draft | null {
  const result = v.safeParse(draft, parseJson(text), { abortEarly: true });
  if (!result.success) return null;
  const { program, sources, settings, marks, mazes, copy } = result.output;
  const lesson = lessonIn(key);
  return {
    programs: program,
    edits: lesson && sources && editsIn(lesson, sources),
    settings,
    marks,
    mazes,
    copies: copy && { choice: copy.choice, others: byLesson(copy.others, editsIn) },
  };
}
