import { unzipSync } from "fflate";
import { MAX_BYTES } from "../stored/file";
import { isGenerated } from "../work/file-names";

/** A file on a disk, in a drop or in a zip. It is read only if it is wanted. */
export interface Entry {
  /** From the folder that was handed in, with `/` between its parts. */
  readonly path: string;
  readonly size: number;
  /** Null if it is damaged. */
  read(): Uint8Array | null;
}

/** Null if the bytes are not text in the encoding that the user chose. */
export type Decode = (bytes: Uint8Array) => string | null;

/** Why files give no program, or no cases. `file` is empty where no one file is to blame. */
export interface Unreadable {
  readonly reason:
    | "no-program"
    | "no-cases"
    | "encoding"
    | "too-large"
    | "damaged"
    | "newer"
    | "archive"
    | "several-projects";
  readonly file: string;
}

export const isZip = ({ path }: Entry): boolean => /\.zip$/i.test(path);

export const isHandMade = ({ path }: Entry): boolean => !path.split("/").some(isGenerated);

export function textIn(entry: Entry, decode: Decode): string | Unreadable {
  const file = entry.path;
  if (entry.size > MAX_BYTES) return { reason: "too-large", file };
  const bytes = entry.read();
  if (!bytes) return { reason: "damaged", file };
  return decode(bytes) ?? { reason: "encoding", file };
}

/** The entries, with each zip's files in its place. A zip inside a zip stays shut. */
export function opened(entries: readonly Entry[]): Entry[] | Unreadable {
  const all: Entry[][] = [];
  for (const entry of entries) {
    const inside = isZip(entry) ? entriesOf(entry) : [entry];
    if (!inside) return { reason: "damaged", file: entry.path };
    all.push(inside);
  }
  return all.flat().filter(isHandMade);
}

function entriesOf(zip: Entry): Entry[] | null {
  const bytes = zip.read();
  if (!bytes) return null;
  const folder = zip.path.replace(/\.zip$/i, "");
  const entries: Entry[] = [];
  const listed = unzipped(bytes, ({ name, originalSize: size }) => {
    // Some Windows tools write backslashes.
    const parts = name.split(/[/\\]/);
    const path = [folder, ...parts.filter((part) => part !== "." && part !== "")].join("/");
    const read = (): Uint8Array | null =>
      unzipped(bytes, (file) => file.name === name)?.[name] ?? null;
    if (parts.at(-1) !== "") entries.push({ path, size, read });
    return false;
  });
  return listed && entries;
}

function unzipped(
  bytes: Uint8Array,
  filter: (file: { name: string; originalSize: number }) => boolean,
): Record<string, Uint8Array> | null {
  try {
    return unzipSync(bytes, { filter });
  } catch {
    return null;
  }
}

/** How many characters of each path name the folders that all of them lie in. */
export function sharedFolderLength(entries: readonly Entry[]): number {
  let folder = entries.at(0)?.path.replace(/[^/]*$/, "") ?? "";
  for (const { path } of entries)
    while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
  return folder.length;
}
