import * as v from "valibot";
import { unlessEmpty, withEntry } from "../work/table";
import { OWN_MAZE, type Draft, type Mazes } from "../work/work";
import { byLesson, type Catalogue } from "./catalogue";
import { parseJson } from "./file";
import { stringify } from "./maze";
import { migrated } from "./migration";
import { draft, VERSION, type StoredDraft } from "./schema";

/** With the version in the name, an older release never meets a newer one's draft, or overwrites it. */
export const DRAFT_PREFIX = `mazestep.draft.${VERSION}.`;

/** Every format's, the oldest first. Where a key has several drafts, the newest counts. */
export const DRAFT_PREFIXES = ["mazestep.draft.1.", DRAFT_PREFIX];

type StoredMazes = NonNullable<StoredDraft["mazes"]>;

/** The id in the key of a lesson or its copy. For any other key, no lesson has the id. */
export const lessonIdIn = (key: string): string => key.split("/")[0];

function writeMazes({ drawn, headers }: Mazes): StoredMazes {
  const own = drawn[OWN_MAZE];
  if (!own || own.name !== undefined) return { own: null, drawn: unlessEmpty(drawn), headers };
  return { own: own.maze, drawn: unlessEmpty(withEntry(drawn, OWN_MAZE, undefined)), headers };
}

function readMazes({ own, drawn, headers }: StoredMazes): Mazes {
  return { drawn: { ...(own && { [OWN_MAZE]: { maze: own } }), ...drawn }, headers };
}

/** Null if there is nothing to keep. */
export function writeDraft(catalogue: Catalogue, key: string, kept: Draft): string | null {
  const { edits = {}, programs, settings, mazes, copies, marks, places, unsent, deleted } = kept;
  const lesson = catalogue.findLesson(lessonIdIn(key));
  const isWorthSources = lesson && (copies || Object.keys(edits).length > 0);
  const stored: Omit<StoredDraft, "version"> = {
    program: programs,
    partner: kept.partners,
    sources: isWorthSources ? catalogue.sourcesOf(lesson, edits) : undefined,
    settings,
    marks,
    walkThrough: kept.walkThroughs,
    mazes: mazes && writeMazes(mazes),
    copy: copies && { ...copies, others: byLesson(catalogue, copies.others, catalogue.sourcesOf) },
    place: places,
    unsent,
    isDeleted: deleted,
  };
  return unlessEmpty(stored) ? stringify({ version: VERSION, ...stored }) : null;
}

/** Null if the draft is damaged. */
export function readDraft(catalogue: Catalogue, key: string, text: string): Draft | null {
  const result = v.safeParse(draft, migrated(parseJson(text)), { abortEarly: true });
  if (!result.success) return null;
  const { program, sources, settings, marks, mazes, copy, place, unsent, isDeleted } =
    result.output;
  const lesson = catalogue.findLesson(lessonIdIn(key));
  return {
    programs: program,
    partners: result.output.partner,
    edits: lesson && sources && catalogue.editsIn(lesson, sources),
    settings,
    marks,
    walkThroughs: result.output.walkThrough,
    mazes: mazes && readMazes(mazes),
    copies: copy && { ...copy, others: byLesson(catalogue, copy.others, catalogue.editsIn) },
    places: place,
    unsent,
    deleted: isDeleted,
  };
}
