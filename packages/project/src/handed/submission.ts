import type { Runnable, SourceFile } from "@mazestep/debugger";
import { MAX_SOURCE } from "@mazestep/debugger/plain";
import { ENCODINGS } from "../work/encodings";
import { belongsToProgram, inReadingOrder, isSource } from "../work/file-names";
import { isHandMade, isZip, opened, sharedFolderLength, textIn } from "./entries";
import type { Decode, Entry, Unreadable } from "./entries";
import { snapshotAmong } from "./snapshots";

/** All that is trusted of one student's work. Only a project says its own language and encoding. */
export type Submission = Pick<Runnable, "files" | "language" | "encoding"> & {
  /** The ID that was typed at Hand in. */
  readonly student?: string;
};

const OTHER_ARCHIVE = /\.(?:rar|7z|tar|tgz|gz)$/i;

/** A course system zips the zip that a student handed in. */
const MAX_ZIP_DEPTH = 2;

/** Sources come first. Without any it looks for a project or a link, and then into zips. */
export function readSubmission(all: readonly Entry[], decode: Decode): Submission | Unreadable {
  let entries = all.filter(isHandMade);
  for (let depth = 0; ; depth++) {
    if (entries.some(({ path }) => isSource(path))) return programIn(entries, decode);
    const snapshot = snapshotAmong(entries.filter((entry) => !isZip(entry)));
    if (snapshot && "reason" in snapshot) return snapshot;
    if (snapshot) {
      const { language, encoding = ENCODINGS[0], assignment } = snapshot.settings;
      const files = snapshot.program.files.map(({ name, text }) => ({ name, text }));
      return { files, language, encoding, student: assignment?.student };
    }
    if (depth === MAX_ZIP_DEPTH || !entries.some(isZip)) break;
    const inside = opened(entries);
    if ("reason" in inside) return inside;
    entries = inside;
  }
  const archive = entries.find(({ path }) => OTHER_ARCHIVE.test(path));
  return archive ? { reason: "archive", file: archive.path } : { reason: "no-program", file: "" };
}

function programIn(entries: readonly Entry[], decode: Decode): Submission | Unreadable {
  const sources = entries.filter(({ path }) => isSource(path));
  const home = sources[0].path.slice(0, sharedFolderLength(sources));
  const data = entries.filter(({ path }) => belongsToProgram(path) && !isSource(path));
  const files: SourceFile[] = [];
  let room = MAX_SOURCE;
  for (const entry of [...sources, ...data]) {
    const { path, size } = entry;
    const text: string | Unreadable =
      size > room ? { reason: "too-large", file: path } : textIn(entry, decode);
    if (typeof text === "string") {
      files.push({ name: path.startsWith(home) ? path.slice(home.length) : path, text });
      room -= size;
    } else if (isSource(path) || isNamedIn(files, path)) return text;
  }
  return { files: inReadingOrder(files) };
}

/** A report that cannot be read does no harm, but a file that the program opens does. */
function isNamedIn(files: readonly SourceFile[], path: string): boolean {
  const quoted = `${path.slice(path.lastIndexOf("/") + 1)}"`;
  return files.some(({ name, text }) => isSource(name) && text.includes(quoted));
}
