import { MAX_BYTES } from "../stored/file";
import { isGenerated } from "../work/file-names";
import { CannotRead, tooLarge } from "./problem";

/** A file on a disk, in a drop or in a zip. It is read only if it is wanted. */
export interface Entry {
  /** From the folder that was handed in, with `/` between its parts. A folder's ends with `/`. */
  readonly path: string;
  /** Its name in the export, where a course system gave it another. */
  readonly sentAs?: string;
  /** Its name is not UTF-8, and nobody has said what it is. So `path` may be garbled. */
  readonly isNameUnsure?: boolean;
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

export const isZip = ({ path }: Entry): boolean => /\.zip$/i.test(path);
export const isFolder = ({ path }: Entry): boolean => path.endsWith("/");
/** No tool made it, or a folder that it lies in. */
export const isUsersOwn = ({ path }: Entry): boolean => !path.split("/").some(isGenerated);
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

/** How many characters of each path name the folders that all of them lie in. */
export function sharedFolderLength(entries: readonly Pick<Entry, "path">[]): number {
  let folder = entries.at(0)?.path.replace(/[^/]*$/, "") ?? "";
  for (const { path } of entries)
    while (!path.startsWith(folder)) folder = folder.replace(/[^/]*\/$/, "");
  return folder.length;
}
