import { decode, ENCODINGS, withNewlines } from "@mazestep/project";
import type { Encoding, Original, ProgramFile } from "@mazestep/project";
import { strFromU8, strToU8 } from "fflate";
import { spliceBetween } from "../editing/keystrokes";

/** Null if the bytes are not text in that encoding. */
export function fileFrom(name: string, bytes: Uint8Array, encoding: Encoding): ProgramFile | null {
  const decoded = decode(bytes, encoding);
  if (decoded === null) return null;
  const text = withNewlines(decoded);
  if (encoding === ENCODINGS[0]) return { name, text };
  return { name, text, original: { bytes: btoa(strFromU8(bytes, true)), encoding } };
}

const bytesOf = ({ bytes }: Original): Uint8Array => strToU8(atob(bytes), true);

/** True of a file whose bytes were not kept, which is never read again. */
export const isTextIn = ({ original }: ProgramFile, encoding: Encoding): boolean =>
  !original || decode(bytesOf(original), encoding) !== null;

/**
 * The file as it reads in another encoding, with every edit kept: only text that is still as it was
 * read is exchanged. Where its bytes are not text in that encoding, it stays as it is.
 */
export function readAgain(file: ProgramFile, encoding: Encoding): ProgramFile {
  if (!file.original) return file;
  const bytes = bytesOf(file.original);
  const [before, after] = [file.original.encoding, encoding].map((each) => decode(bytes, each));
  if (before === null || after === null) return file;
  const text = exchanged(file.text, withNewlines(before), withNewlines(after));
  return text === null ? file : { ...file, text, original: { ...file.original, encoding } };
}

/** Null if it was edited, and the two readings do not even have the same lines, as with UTF-16. */
function exchanged(edited: string, before: string, after: string): string | null {
  if (edited === before) return after;
  const [oldLines, newLines] = [before.split("\n"), after.split("\n")];
  if (oldLines.length !== newLines.length) return null;

  const lines = new Map(oldLines.map((line, index) => [line, newLines[index]]));
  const editedLines = edited.split("\n");
  const unchanged = new Set(editedLines);
  // What differs within each line that has been edited since: the edit may have left that alone.
  const pieces = [...lines]
    .filter(([old, fresh]) => old !== fresh && !unchanged.has(old))
    .map(([old, fresh]) => {
      const { at, removed, inserted } = spliceBetween(old, fresh);
      return { old: old.slice(at, at + removed), fresh: inserted };
    })
    .sort((a, b) => b.old.length - a.old.length);

  function exchange(line: string): string {
    const piece = pieces.find(({ old }) => old !== "" && line.includes(old));
    return piece ? line.split(piece.old).join(piece.fresh) : line;
  }
  return editedLines.map((line) => lines.get(line) ?? exchange(line)).join("\n");
}
