import { MAX_SOURCE } from "@mazestep/debugger/plain";
import { ENCODINGS, type Encoding, type ProgramFile } from "@mazestep/project";
import { watch } from "vue";
import { useNotices, type Notice } from "../view/notices";
import { useProject } from "../project/store";
import type { Arrival } from "./arrivals";
import { useFiles } from "./files";
import { fileFrom, isTextIn } from "./originals";

const MAX_FILES = 200;

interface Unread {
  readonly name: string;
  readonly bytes: Uint8Array;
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

/** Most bytes mean something in most encodings, so only the reader can tell that this one is wrong. */
function offerOtherEncodings(names: string): void {
  const [notices, project, files] = [useNotices(), useProject(), useFiles()];
  const { key } = project;
  const encodingNow = (): Encoding | undefined =>
    project.program?.files.find(({ original }) => original)?.original?.encoding;
  let offer: Notice | undefined;

  function show(words: string, encoding: Encoding, isProblem: boolean = false): void {
    const actions = otherEncodings(encoding, choose);
    offer = { key: words, values: { names, encoding }, actions, isProblem };
    notices.show("encoding", offer);
  }

  function choose(encoding: Encoding): void {
    if (!project.program?.files.every((file) => isTextIn(file, encoding)))
      return show("programs.notText", encoding, true);
    files.setEncoding(encoding);
    show("programs.readAs", encoding);
  }

  show("programs.readAs", encodingNow() ?? ENCODINGS[0]);
  const stop = watch([() => project.key, encodingNow], ([keyNow, encoding]) => {
    const isShown = notices.shown.get("encoding") === offer;
    if (isShown && keyNow === key && encoding) return show("programs.readAs", encoding);
    if (isShown) notices.dismiss("encoding");
    stop();
  });
}

/** Hands over every file as text, once the user has named an encoding for those that need one. */
function readAsText(
  files: readonly Unread[],
  encoding: Encoding,
  take: (texts: ProgramFile[]) => void,
  isRetry: boolean = false,
): void {
  const notices = useNotices();
  const read = files.map(({ name, bytes }) => fileFrom(name, bytes, encoding));
  const texts = read.filter((file) => file !== null);
  const failed = files.filter((_, index) => read[index] === null);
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
  if (isRetry && useProject().program) offerOtherEncodings(namesOf(files));
}

export async function readFiles(
  { files }: Arrival,
  encoding: Encoding,
  take: (texts: ProgramFile[]) => void,
): Promise<void> {
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  if (files.length > MAX_FILES || size > MAX_SOURCE)
    return refuse("programs.tooLarge", { files: MAX_FILES, megabytes: MAX_SOURCE / 2 ** 20 });
  const reads = files.map(async ({ name, file }) => ({
    name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  }));
  const unread = await Promise.all(reads).catch(() => null);
  if (unread) readAsText(unread, encoding, take);
  else refuse("programs.unreadable");
}
