import type { SourceFile } from "@mazestep/scene";
import { MAX_SOURCE } from "@mazestep/scene/plain";
import { useNotices, type Notice } from "../notices/store";
import { useProject } from "../project/store";
import type { Arrival } from "./arrivals";
import { decode, ENCODINGS, withNewlines, type Encoding } from "./encodings";
import { usePrograms } from "./store";

const MAX_FILES = 200;

interface Unread {
  readonly name: string;
  readonly bytes: ArrayBuffer;
}

const namesOf = (files: readonly Unread[]): string => files.map(({ name }) => name).join(", ");

export function refuse(key: string, values: Notice["values"] = {}): void {
  useNotices().show("opening", { key, values, isProblem: true });
}

function otherEncodings(than: Encoding, run: (other: Encoding) => void): Notice["actions"] {
  return ENCODINGS.filter((each) => each !== than).map((encoding) => ({
    key: "programs.encodingName",
    values: { encoding },
    run: () => run(encoding),
  }));
}

/** Hands over every file as text, once the user has named an encoding for those that need one. */
function readAsText(
  files: readonly Unread[],
  encoding: Encoding,
  take: (texts: SourceFile[]) => void,
  isRetry: boolean = false,
): void {
  const [notices, project, programs] = [useNotices(), useProject(), usePrograms()];
  const texts: SourceFile[] = [];
  const failed: Unread[] = [];
  for (const file of files) {
    const text = decode(file.bytes, encoding);
    if (text === null) failed.push(file);
    else texts.push({ name: file.name, text: withNewlines(text) });
  }
  if (failed.length > 0) {
    return notices.show("encoding", {
      key: "programs.notText",
      values: { names: namesOf(failed), encoding },
      isProblem: true,
      actions: otherEncodings(encoding, (other) =>
        readAsText(failed, other, (rest) => take([...texts, ...rest]), true),
      ),
    });
  }
  notices.dismiss("encoding");
  take(texts);
  if (!isRetry || !project.program) return;

  // Most bytes mean something in most encodings, so only the reader can tell that this one is wrong.
  const opened = project.key;
  function replace(again: SourceFile[]): void {
    if (!(opened in project.work.programs)) return;
    if (project.key !== opened) project.chooseProgram(opened);
    programs.addFiles(again);
  }
  notices.show("encoding", {
    key: "programs.readAs",
    values: { names: namesOf(files), encoding },
    actions: otherEncodings(encoding, (other) => readAsText(files, other, replace, true)),
  });
}

export async function readFiles(
  { files }: Arrival,
  encoding: Encoding,
  take: (texts: SourceFile[]) => void,
): Promise<void> {
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  if (files.length > MAX_FILES || size > MAX_SOURCE)
    return refuse("programs.tooLarge", { files: MAX_FILES, megabytes: MAX_SOURCE / 2 ** 20 });
  const reads = files.map(async ({ name, file }) => ({ name, bytes: await file.arrayBuffer() }));
  const unread = await Promise.all(reads).catch(() => null);
  if (unread) readAsText(unread, encoding, take);
  else refuse("programs.unreadable");
}
