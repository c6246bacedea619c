import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";

const FOLDER = "mazestep-output";

/** Even at four bytes each, these leave room for a number in the 255 that a name may have. */
const MAX_NAME_CHARACTERS = 60;
/** What some system refuses in a name, and the dots and spaces that hide one or that Windows drops. */
const UNSAFE = /[<>:"|?*\p{C}]|^[. ]|[. ]$/gu;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i;

interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Saves the files side by side in a folder that is new, and gives the path of each. */
export function saveFiles(files: readonly NamedBytes[], parent: string = "."): string[] {
  if (files.length === 0) return [];
  const folder = newFolder(parent);
  return files.map(({ name, bytes }) =>
    createAtFreePath(folder, safeName(name), (path) => writeFileSync(path, bytes, { flag: "wx" })),
  );
}

function newFolder(parent: string): string {
  try {
    return createAtFreePath(parent, FOLDER, (path) => mkdirSync(path));
  } catch {
    // A run is no failure for having started in a folder that is read-only.
    return mkdtempSync(join(tmpdir(), `${FOLDER}-`));
  }
}

/** `create` must fail where anything exists, so that the system itself says which names are alike. */
function createAtFreePath(folder: string, wanted: string, create: (path: string) => void): string {
  const { name, ext } = parse(wanted);
  for (let count = 1; ; count++) {
    const path = join(folder, count === 1 ? wanted : `${name}-${count}${ext}`);
    try {
      create(path);
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

/** The program chose it, so it keeps no folder, and nothing that means more than a name. */
function safeName(path: string): string {
  const base = path.split(/[/\\]/).at(-1) ?? "";
  const name = [...base].slice(-MAX_NAME_CHARACTERS).join("").replace(UNSAFE, "_");
  return name === "" || WINDOWS_DEVICE.test(name) ? `_${name}` : name;
}
