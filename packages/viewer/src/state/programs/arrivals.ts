import { belongsToProgram, isGenerated } from "@mazestep/project";
import { isCaseFile } from "@mazestep/repair/plain";

/** Files that the user has dropped or chosen. */
export interface Arrival {
  /** The folder's name, if they all come from one folder. */
  readonly folder: string | null;
  readonly files: readonly { readonly name: string; readonly file: File }[];
}

/** A home folder that is dropped by mistake is not walked to its end. */
const MAX_ENTRIES = 5000;

interface Found {
  readonly path: readonly string[];
  readonly file: File;
}

function arrivalOf(found: readonly Found[]): Arrival {
  const root = found.at(0)?.path[0];
  const isOneFolder = found.every(({ path }) => path.length > 1 && path[0] === root);
  const isWanted = ({ path, file }: Found): boolean =>
    path.length === 1 ||
    ((belongsToProgram(file.name) || isCaseFile(file.name)) && !path.slice(1).some(isGenerated));
  return {
    folder: isOneFolder ? (root ?? null) : null,
    files: found
      .filter(isWanted)
      .map(({ path, file }) => ({ name: path.slice(isOneFolder ? 1 : 0).join("/"), file })),
  };
}

export function chosenFiles(files: Iterable<File>): Arrival {
  return arrivalOf(
    [...files].map((file) => ({ path: (file.webkitRelativePath || file.name).split("/"), file })),
  );
}

/** Call this during the drop event. The browser forgets the items when the event ends. */
export async function droppedFiles(transfer: DataTransfer): Promise<Arrival> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return chosenFiles(transfer.files);
  const found: Found[] = [];
  for (let next = 0; next < Math.min(entries.length, MAX_ENTRIES); next++) {
    const entry = entries[next];
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      found.push({ path: entry.fullPath.split("/").slice(1), file });
    } else if (!isGenerated(entry.name)) {
      entries.push(...(await entriesIn(entry as FileSystemDirectoryEntry)));
    }
  }
  return arrivalOf(found);
}

/** Chrome gives a folder's entries a hundred at a time. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  while (entries.length < MAX_ENTRIES) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (more.length === 0) break;
    entries.push(...more);
  }
  return entries;
}
