import { decode, ENCODINGS, withNewlines } from "@mazestep/project";
import type { Encoding, ProgramFile } from "@mazestep/project";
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

/**
 * Reads the file's bytes in another encoding. Only text that the user has not edited is exchanged.
 * If the bytes are not text in that encoding, the file stays as it is.
 */
export function readAgain(file: ProgramFile, encoding: Encoding): ProgramFile {
  if (!file.original) return file;
  const bytes = strToU8(atob(file.original.bytes), true);
  const [before, after] = [file.original.encoding, encoding].map((each) => decode(bytes, each));
  if (before === null || after === null) return file;
  const [text, bug] = [file.text, file.bug].map(
    (edited) => edited && exchanged(edited, withNewlines(before), withNewlines(after)),
  );
  if (typeof text !== "string" || bug === null) return file;
  return { ...file, text, ...(bug && { bug }), original: { ...file.original, encoding } };
}

/** Null if the file was edited and the two readings differ in their count of lines, as in UTF-16. */
function exchanged(edited: string, before: string, after: string): string | null {
  if (edited === before) return after;
  const [oldLines, newLines] = [before.split("\n"), after.split("\n")];
  if (oldLines.length !== newLines.length) return null;

  const lines = new Map(oldLines.map((line, index) => [line, newLines[index]]));
  const editedLines = edited.split("\n");
  const unchanged = new Set(editedLines);
  // An edited line may still hold the misread part, so that part is looked for by itself.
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
