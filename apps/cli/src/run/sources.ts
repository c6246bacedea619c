import { readdirSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import type { SourceFile } from "@mazestep/debugger";
import { isSource, MAX_SOURCE } from "@mazestep/debugger/plain";
import { readText } from "../options/text-file";

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"([^"\r\n]+)"/gim;

/** Only code is fetched, since the program may be a stranger's and can print any file that it gets. */
const isCode = (name: string): boolean => isSource(name) || /\.inc$/i.test(name);

/** The files that are named, and those that they include. */
export function readSources(paths: readonly string[], encoding: string): SourceFile[] {
  const wanted = new Set(paths.map((path) => join(path)));
  const homes = [...new Set([...wanted].map((path) => dirname(path)))];
  const files: SourceFile[] = [];
  for (const path of wanted) {
    const text = readText(path, encoding, MAX_SOURCE);
    files.push({ name: path.replaceAll(sep, "/"), text });
    for (const name of new Set(Array.from(text.matchAll(INCLUDE), (match) => match[1]))) {
      const included = isCode(name) ? findIncluded(name, dirname(path), homes) : null;
      if (included !== null) wanted.add(included);
    }
  }
  return files;
}

/** Looks where the compiler does: by the whole name, and then by its base name. */
function findIncluded(name: string, beside: string, homes: readonly string[]): string | null {
  const parts = name.split(/[/\\]/);
  for (const tail of [parts, parts.slice(-1)]) {
    for (const folder of new Set([beside, ...homes])) {
      for (const home of homes) {
        const found = findBelow(home, relative(home, join(folder, ...tail)).split(sep));
        if (found !== null) return found;
      }
    }
  }
  return null;
}

/** Ignores case, as Windows does. It never goes up from `folder`, nor into what is hidden. */
function findBelow(folder: string, [part, ...rest]: readonly string[]): string | null {
  if (part.startsWith(".")) return null;
  const alike = readdirSync(folder).filter((name) => name.toLowerCase() === part.toLowerCase());
  if (alike.length === 0) return null;
  const path = join(folder, alike.includes(part) ? part : alike[0]);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (rest.length === 0) return stats?.isFile() ? path : null;
  return stats?.isDirectory() ? findBelow(path, rest) : null;
}
