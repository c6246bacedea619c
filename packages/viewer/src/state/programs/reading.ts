import { MAX_SOURCE } from "@mazestep/debugger/plain";
import { ENCODINGS, type Encoding, type ProgramFile } from "@mazestep/project";
import { useNotices, type Notice } from "../view/notices";
import type { Arrival } from "./arrivals";
import { fileFrom } from "./originals";

const MAX_FILES = 200;

interface Unread {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export function refuse(key: string, values: Notice["values"] = {}): void {
  useNotices().show("opening", { key, values, isProblem: true });
}

/** Calls `take` with every file as text. It first asks for the encoding of any that it cannot read. */
function readAsText(
  files: readonly Unread[],
  encoding: Encoding,
  take: (texts: ProgramFile[]) => void,
): void {
  const notices = useNotices();
  const read = files.map(({ name, bytes }) => fileFrom(name, bytes, encoding));
  const texts = read.filter((file) => file !== null);
  const failed = files.filter((_, index) => read[index] === null);
  if (failed.length === 0) {
    notices.dismiss("encoding");
    return take(texts);
  }
  notices.show("encoding", {
    key: "programs.notText",
    values: { names: failed.map(({ name }) => name).join(", "), encoding },
    isProblem: true,
    actions: ENCODINGS.filter((each) => each !== encoding).map((other) => ({
      key: "programs.encodingName",
      values: { encoding: other },
      run: () => readAsText(failed, other, (rest) => take([...texts, ...rest])),
    })),
  });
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
