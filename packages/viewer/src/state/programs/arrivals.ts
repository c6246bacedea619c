import { belongsToProgram, isGenerated } from "@mazestep/project";
import { isCaseFile } from "@mazestep/repair/plain";

export interface NamedFile {
  readonly name: string;
  readonly file: File;
}

/** Files that the user has dropped or chosen. */
export interface Arrival {
  /** The folder's name, if they all come from one folder. */
  readonly folder: string | null;
  /** Those that a program or its cases may need. */
  readonly files: readonly NamedFile[];
}

/** An arrival, with all that a class's folder may hold beside programs. */
export interface Delivery extends Arrival {
  /** A folder's name ends with `/`. It has no file, and nor has a file that the browser cannot read. */
  readonly all: readonly { readonly name: string; readonly file: File | null }[];
  /** A folder that is chosen comes without its empty folders. */
  readonly lacksEmptyFolders: boolean;
}

/** A home folder that is dropped by mistake is not walked to its end. */
const MAX_WALKED = 5000;

interface Found {
  readonly path: readonly string[];
  readonly file: File | null;
}

function deliveryOf(found: readonly Found[], isChosen: boolean): Delivery {
  const root = found.at(0)?.path[0];
  const isOneFolder = found.every(({ path }) => path.length > 1 && path[0] === root);
  const nameOf = ({ path }: Found): string => path.slice(isOneFolder ? 1 : 0).join("/");
  const isWanted = ({ path }: Found, { name }: File): boolean =>
    path.length === 1 ||
    ((belongsToProgram(name) || isCaseFile(name)) && !path.slice(1).some(isGenerated));
  return {
    folder: isOneFolder ? (root ?? null) : null,
    files: found.flatMap((each) =>
      each.file && isWanted(each, each.file) ? { name: nameOf(each), file: each.file } : [],
    ),
    all: found.map((each) => ({ name: nameOf(each), file: each.file })).filter(({ name }) => name),
    lacksEmptyFolders: isChosen && isOneFolder,
  };
}

export function chosenFiles(files: Iterable<File>): Delivery {
  const pathOf = (file: File): string[] => (file.webkitRelativePath || file.name).split("/");
  const found = [...files].map((file) => ({ path: pathOf(file), file }));
  return deliveryOf(found, true);
}

/** Call this during the drop event. The browser forgets the items when the event ends. */
export async function droppedFiles(
  transfer: DataTransfer,
  maxEntries: number = MAX_WALKED,
): Promise<Delivery> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return chosenFiles(transfer.files);
  const found: Found[] = [];
  for (const entry of entries) {
    const path = entry.fullPath.split("/").slice(1);
    if (entry.isFile) {
      const file = await new Promise<File | null>((resolve) =>
        (entry as FileSystemFileEntry).file(resolve, () => resolve(null)),
      );
      found.push({ path, file });
    } else {
      found.push({ path: [...path, ""], file: null });
      if (!isGenerated(entry.name)) await list(entry as FileSystemDirectoryEntry);
    }
  }
  return deliveryOf(found, false);

  /** Chrome gives a folder's entries a hundred at a time. */
  async function list(folder: FileSystemDirectoryEntry): Promise<void> {
    const reader = folder.createReader();
    // It goes past the limit, so that the count shows that the limit was passed.
    while (entries.length <= maxEntries + 1) {
      const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
        reader.readEntries(resolve, reject),
      );
      if (more.length === 0) break;
      for (const entry of more) entries.push(entry);
    }
  }
}
