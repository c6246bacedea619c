import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { isGenerated } from "@mazestep/project";
import type { Entry } from "@mazestep/project/handed";
import { UsageError } from "../usage-error";

/** A home folder that is named by mistake is not walked to its end. */
const MAX_ENTRIES = 100_000;

function entryOf(file: string, path: string): Entry {
  return { path, size: statSync(file).size, read: () => readFileSync(file) };
}

/** The file itself, or all that lies in the folder. */
export function entriesAt(root: string): Entry[] {
  const stats = statSync(root, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`${root}: there is no such file or folder.`);
  if (!stats.isDirectory()) return [entryOf(root, basename(root))];
  const entries: Entry[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const item of readdirSync(join(root, folder), { withFileTypes: true })) {
      if (isGenerated(item.name)) continue;
      const path = folder + item.name;
      if (item.isDirectory()) folders.push(`${path}/`);
      else if (item.isFile() || leadsToOwnFile(root, path))
        entries.push(entryOf(join(root, path), path));
    }
    if (entries.length + folders.length > MAX_ENTRIES)
      throw new UsageError(`${root} holds more than ${MAX_ENTRIES} files.`);
  }
  return entries;
}

/** A student's link could lead to the expected outputs, so none is followed out of its folder. */
function leadsToOwnFile(root: string, path: string): boolean {
  const link = join(root, path);
  const isFile = statSync(link, { throwIfNoEntry: false })?.isFile() ?? false;
  return isFile && realpathSync(link).startsWith(realpathSync(root) + sep);
}
