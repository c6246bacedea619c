import type { Runnable, SourceFile } from "@mazestep/debugger";
import { MAX_SOURCE } from "@mazestep/debugger/plain";
import type { Snapshot } from "../stored/schema";
import { ENCODINGS, withNewlines } from "../work/encodings";
import { belongsToProgram, inReadingOrder, isSource } from "../work/file-names";
import { namesQuotedIn, SAVED_AGAIN, withoutCopies, type Twice } from "./copies";
import { baseNameOf, isFolder, isUsersOwn, isZip, sharedFolderLength, textIn } from "./entries";
import type { Decoder, Entry } from "./entries";
import { CannotRead, tooLarge } from "./problem";
import { MAX_FILES, MAX_ZIP_DEPTH } from "./limits";
import { isProjectFile, snapshotAmong } from "./snapshots";
import { Unpacking } from "./unpacking";

/** All that is trusted of one student's work. Only a project says its own language. */
export type Submission = Pick<Runnable, "files" | "language" | "encoding"> & {
  /** The ID that was typed at Hand in. */
  readonly student?: string;
};

/** Called when a student has handed in twice, with the one that is marked. */
export type OnTwice = (twice: Twice) => void;

const OTHER_ARCHIVE = /\.(?:rar|7z|tar|tgz|gz)$/i;

const pathsOf = (entries: readonly Entry[]): string[] => entries.map(({ path }) => path);

/** Sources come first. Without any it looks for a project or a link, and then into zips. */
export async function readSubmission(
  all: readonly Entry[],
  decoder: Decoder,
  onTwice: OnTwice,
): Promise<Submission> {
  const unpacking = new Unpacking(decoder);
  let files = all
    .filter((entry) => isUsersOwn(entry) && !isFolder(entry))
    .map((entry) => unpacking.counted(entry));
  for (let depth = 0; ; depth++) {
    const { entries, twice } = await withoutCopies(files, SAVED_AGAIN);
    onTwice(twice);
    const zips = entries.filter(isZip);
    const sources = entries.filter(({ path }) => isSource(path));
    if (sources.length > 0) {
      const passedOver = pathsOf([...entries.filter(isProjectFile), ...zips]);
      onTwice({ marked: pathsOf(sources), passedOver });
      return programIn(sources, entries, decoder);
    }
    const found = await snapshotAmong(entries.filter((entry) => !isZip(entry)));
    if (found) {
      onTwice({ marked: [found.path], passedOver: pathsOf(zips) });
      return submissionOf(found.snapshot);
    }
    if (zips.length === 0) throw noProgramIn(entries);
    if (depth === MAX_ZIP_DEPTH)
      throw new CannotRead({ reason: "too-deep", file: zips[0].path, limit: MAX_ZIP_DEPTH });
    files = await unpacking.opened(entries);
  }
}

function submissionOf({ program, settings }: Snapshot): Submission {
  const { language, encoding = ENCODINGS[0], assignment } = settings;
  const files = program.files.map(({ name, text }) => ({ name, text }));
  return { files, language, encoding, student: assignment?.student };
}

function noProgramIn(entries: readonly Entry[]): CannotRead {
  const archive = entries.find(({ path }) => OTHER_ARCHIVE.test(path));
  if (archive) return new CannotRead({ reason: "archive", file: archive.path });
  const [file] = pathsOf(entries).sort();
  return new CannotRead(file ? { reason: "not-source", file } : { reason: "empty", file: "" });
}

async function programIn(
  sources: readonly Entry[],
  entries: readonly Entry[],
  decoder: Decoder,
): Promise<Submission> {
  const home = sources[0].path.slice(0, sharedFolderLength(sources));
  const files: SourceFile[] = [];
  let room = MAX_SOURCE;

  async function add(entry: Entry): Promise<void> {
    const { path, size } = entry;
    if (files.length === MAX_FILES)
      throw new CannotRead({ reason: "too-many", file: "", limit: MAX_FILES });
    if (size > room) throw tooLarge(path, MAX_SOURCE);
    const text = withNewlines(await textIn(entry, decoder));
    files.push({ name: path.startsWith(home) ? path.slice(home.length) : path, text });
    room -= size;
  }

  for (const source of sources) await add(source);
  const quoted = new Set(files.flatMap(({ text }) => namesQuotedIn(text)));
  const isNamed = ({ path }: Entry): boolean => quoted.has(baseNameOf(path).toLowerCase());
  const data = entries.filter(({ path }) => belongsToProgram(path) && !isSource(path));
  for (const entry of data.filter(isNamed)) await add(entry);
  // A report that cannot be read does no harm, but a file that the program opens by name does.
  for (const entry of data.filter((each) => !isNamed(each))) await add(entry).catch(() => {});
  return { files: inReadingOrder(files), encoding: decoder.encoding };
}
