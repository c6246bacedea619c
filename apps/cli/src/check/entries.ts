import { isUtf8 } from "node:buffer";
import { readdirSync, realpathSync, statSync } from "node:fs";
import { open, readFile } from "node:fs/promises";
import { basename, sep } from "node:path";
import { isGenerated, MAX_ENTRIES } from "@mazestep/project";
import { CannotRead, folderAt, type Entry } from "@mazestep/project/handed";
import { complaintOf, UsageError } from "../usage-error";

/** Places on the disk are bytes, since a zip that was unpacked may have left names that are not UTF-8. */
const below = (folder: Buffer, name: Buffer | string = ""): Buffer =>
  Buffer.concat([folder, Buffer.from(sep), Buffer.from(name)]);

/** The system's refusal, as one student's problem. */
export function refused(error: unknown, file: string): CannotRead {
  if (error instanceof CannotRead) return error;
  const said = complaintOf(error);
  if (said === null) throw error;
  return new CannotRead({ reason: "damaged", file, said });
}

function fileAt(place: Buffer, path: string): Entry {
  const { size, mtimeMs } = statSync(place);
  async function readPart(start: number, length: number): Promise<Uint8Array> {
    const file = await open(place);
    try {
      const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, start);
      return buffer.subarray(0, bytesRead);
    } finally {
      await file.close();
    }
  }
  const read = (): Promise<Uint8Array> =>
    readFile(place).catch((error: unknown) => Promise.reject(refused(error, path)));
  return { path, size, modified: mtimeMs, read, readPart };
}

/** A student's link could lead to the answers or to another's work, so none is followed out of its folder. */
function checkLink(place: Buffer, folder: Buffer, file: string): void {
  const real = (each: Buffer): Buffer => realpathSync.native(each, "buffer");
  const isFile = statSync(place, { throwIfNoEntry: false })?.isFile() ?? false;
  if (!isFile || real(place).indexOf(below(real(folder))) !== 0)
    throw new CannotRead({ reason: "leads-out", file });
}

/** The file itself, or all that lies in the folder. What cannot be read is listed too. */
export function entriesAt(root: string): Entry[] {
  const stats = statSync(root, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${root}: there is no such file or folder.`);
  if (!stats.isDirectory()) return [fileAt(Buffer.from(root), basename(root))];
  const entries: Entry[] = [];
  const folders: [Buffer, string][] = [[Buffer.from(root), ""]];

  function trying(path: string, list: () => void): void {
    try {
      list();
    } catch (error) {
      const cause = refused(error, path);
      if (path === "") throw cause;
      entries.push({ path, size: 0, modified: 0, read: () => Promise.reject(cause) });
    }
  }

  for (const [folder, prefix] of folders) {
    trying(prefix.slice(0, -1), () => {
      for (const item of readdirSync(folder, { withFileTypes: true, encoding: "buffer" })) {
        const isNameUnsure = !isUtf8(item.name);
        const name = item.name.toString(isNameUnsure ? "latin1" : "utf8");
        const place = below(folder, item.name);
        const path = prefix + name;
        if (item.isDirectory()) {
          entries.push({ ...folderAt(`${path}/`), isNameUnsure });
          if (!isGenerated(name)) folders.push([place, `${path}/`]);
        } else {
          trying(path, () => {
            if (!item.isFile()) checkLink(place, folder, path);
            entries.push({ ...fileAt(place, path), isNameUnsure });
          });
        }
      }
    });
    if (entries.length > MAX_ENTRIES)
      throw new UsageError(`${root} holds more than ${MAX_ENTRIES} files.`);
  }
  return entries;
}
