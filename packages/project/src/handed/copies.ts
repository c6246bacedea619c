// A file that is sent or saved a second time gets a number in its name.
import { MAX_SOURCE } from "@mazestep/debugger/plain";
import { isSource } from "../work/file-names";
import { groupBy } from "../work/group-by";
import { asciiIn, baseNameOf, isZip, type Entry } from "./entries";
import { MAX_FILES } from "./limits";
import { isProjectFile } from "./snapshots";

/** What browsers, mail programs and Windows add: `main (1).c`, `main(2).c` and `main - Copy.c`. */
export const SAVED_AGAIN =
  /(?<=[^/ ])(?: ?[(（](\d{1,2})[)）]| - (?:Copy|副本)| copy)(?=\.\w+$|\/|$)/g;
/** What Canvas adds: `main-1.c`, or a long id. */
export const SENT_AGAIN = /(?<=[^/])-(?:(\d{1,2})|[\da-f]{8}-[\da-f-]{27})(?=\.\w+$)/g;

/** Which of a student's hand-ins was marked, and which were not. */
export interface Twice {
  readonly marked: readonly string[];
  readonly passedOver: readonly string[];
}

/** The copy with the highest number comes first, and else the one that was saved last. */
export function latestFirst<Copy extends Pick<Entry, "path" | "modified">>(
  copies: readonly Copy[],
  suffix: RegExp,
): Copy[] {
  const numberOf = ({ path }: Copy): number => Number([...path.matchAll(suffix)].at(0)?.[1] ?? 0);
  return [...copies].sort(
    (a, b) => numberOf(b) - numberOf(a) || b.modified - a.modified || (a.path < b.path ? -1 : 1),
  );
}

/** What may be the names of the files that a source includes or opens, in lower case. */
export function namesQuotedIn(text: string): string[] {
  return text.toLowerCase().match(/(?<=["/\\])[^"/\\\n]{1,80}(?=")/g) ?? [];
}

/** As many of the sources as one program may have. One that cannot be read is refused later. */
export async function* sourcesAmong(entries: readonly Entry[]): AsyncGenerator<string> {
  let room = MAX_SOURCE;
  for (const entry of entries.filter(({ path }) => isSource(path)).slice(0, MAX_FILES))
    if ((room -= entry.size) >= 0) yield await asciiIn(entry).catch(() => "");
}

/**
 * Keeps the latest copy of each file, under the name that `#include` knows it by. A file that the
 * program calls by its numbered name, such as `lab-1.h`, is no copy.
 */
export async function withoutCopies(
  entries: readonly Entry[],
  suffix: RegExp,
): Promise<{ entries: Entry[]; twice: Twice }> {
  const quoted = new Set<string>();
  if (entries.some(({ path }) => path.search(suffix) >= 0))
    for await (const text of sourcesAmong(entries))
      for (const name of namesQuotedIn(text)) quoted.add(name);
  const isQuoted = (path: string): boolean => quoted.has(baseNameOf(path).toLowerCase());
  const isWork = (entry: Entry): boolean =>
    isSource(entry.path) || isProjectFile(entry) || isZip(entry);

  function plainPathOf(entry: Entry): string {
    const plain = entry.path.replace(suffix, "");
    const isOwnName = baseNameOf(plain) !== baseNameOf(entry.path) && isQuoted(entry.path);
    return !isOwnName && (isWork(entry) || isQuoted(plain)) ? plain : entry.path;
  }

  const [kept, marked, passedOver]: [Entry[], string[], string[]] = [[], [], []];
  for (const [path, copies] of groupBy(entries, plainPathOf)) {
    const [latest, ...older] = latestFirst(copies, suffix);
    kept.push({ ...latest, path });
    if (older.length === 0 || !isWork(latest)) continue;
    marked.push(latest.sentAs ?? latest.path);
    for (const each of older) passedOver.push(each.sentAs ?? each.path);
  }
  return { entries: kept, twice: { marked, passedOver } };
}
