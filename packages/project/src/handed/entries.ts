import { MAX_BYTES } from "../stored/file";
import { isGenerated } from "../work/file-names";

/** A file on a disk, in a drop or in a zip. It is read only if it is wanted. */
export interface Entry {
  /** From the folder that was handed in, with `/` between its parts. A folder's ends with `/`. */
  readonly path: string;
  /** Its name in the export, where a course system gave it another. */
  readonly sentAs?: string;
  readonly size: number;
  /** Greater for a file that was saved later. */
  readonly modified: number;
  read(): Promise<Uint8Array>;
  /** Only a file on a disk can be read in parts. */
  readonly readPart?: (start: number, length: number) => Promise<Uint8Array>;
}

export interface Decoder {
  readonly encoding: string;
  /** Null if the bytes are not text in that encoding. */
  readonly decode: (bytes: Uint8Array) => string | null;
}

/** Why files give no program, no cases or no class. `file` is empty where no one file is to blame. */
export interface Unreadable {
  readonly reason:
    | "empty"
    | "not-source"
    | "no-cases"
    | "exercise"
    | "no-students"
    | "encoding"
    | "too-large"
    | "too-many"
    | "too-many-students"
    | "too-deep"
    | "damaged"
    | "newer"
    | "archive"
    | "several-projects"
    | "leads-out"
    | "not-marked";
  readonly file: string;
  /** The limit that was passed: megabytes, files or zips. */
  readonly limit?: number;
  /** The system's own sentence, which takes the place of ours. */
  readonly said?: string;
}

export class CannotRead extends Error {
  constructor(readonly problem: Unreadable) {
    super(problem.reason);
  }
}

/** The result, or why there is none. */
export async function orProblem<Result>(reading: Promise<Result>): Promise<Result | Unreadable> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof CannotRead) return error.problem;
    throw error;
  }
}

export const tooLarge = (file: string, bytes: number): CannotRead =>
  new CannotRead({ reason: "too-large", file, limit: bytes / 2 ** 20 });

export const isZip = ({ path }: Entry): boolean => /\.zip$/i.test(path);
export const isFolder = ({ path }: Entry): boolean => path.endsWith("/");
export const isHandMade = ({ path }: Entry): boolean => !path.split("/").some(isGenerated);
export const baseNameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export function folderAt(path: string): Entry {
  return { path, size: 0, modified: 0, read: () => Promise.resolve(new Uint8Array()) };
}

export async function bytesIn(entry: Entry, maxBytes: number = MAX_BYTES): Promise<Uint8Array> {
  if (entry.size > maxBytes) throw tooLarge(entry.path, maxBytes);
  return entry.read().catch((error: unknown) => {
    throw error instanceof CannotRead
      ? error
      : new CannotRead({ reason: "damaged", file: entry.path });
  });
}

export async function textIn(entry: Entry, { decode }: Decoder): Promise<string> {
  const text = decode(await bytesIn(entry));
  if (text === null) throw new CannotRead({ reason: "encoding", file: entry.path });
  return text;
}

/** Enough to look for a word of C, or for a link, whatever the text around it is saved in. */
export async function asciiIn(entry: Entry): Promise<string> {
  return new TextDecoder().decode(await bytesIn(entry));
}

/** Reads with each decoder in turn, until one fits. */
export async function inFirstEncoding<Result>(
  [decoder, ...others]: readonly Decoder[],
  read: (decoder: Decoder) => Promise<Result>,
): Promise<Result> {
  return read(decoder).catch((error: unknown) => {
    const isMisread = error instanceof CannotRead && error.problem.reason === "encoding";
    if (isMisread && others.length > 0) return inFirstEncoding(others, read);
    throw error;
  });
}

/** How many characters of each path name the folders that all of them lie in. */
export function sharedFolderLength(entries: readonly Pick<Entry, "path">[]): number {
  let folder = entries.at(0)?.path.replace(/[^/]*$/, "") ?? "";
  for (const { path } of entries)
    while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
  return folder.length;
}

export function groupBy<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
}
