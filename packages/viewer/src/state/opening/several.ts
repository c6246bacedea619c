// A folder may hold several programs, such as a week's exercises.
import { MAX_SOURCE } from "@mazestep/debugger/plain";
import { definesMain, EXTENSION, isGenerated, isSource, stemOf } from "@mazestep/project";
import type { Arrival, Delivery, NamedFile } from "../programs/arrivals";

const folderOf = (name: string): string => name.slice(0, name.lastIndexOf("/") + 1);
const baseOf = (name: string): string => name.slice(folderOf(name).length).toLowerCase();

export const isProjectName = (name: string): boolean => name.toLowerCase().endsWith(EXTENSION);

/** Enough to look for `main` and for names, whatever the file is saved in. */
const textOf = ({ name, file }: NamedFile): Promise<string> =>
  isSource(name) && file.size <= MAX_SOURCE ? file.text().catch(() => "") : Promise.resolve("");

/** The sources that have a `main`, and the project files. */
export async function programsAmong({ all }: Delivery): Promise<NamedFile[]> {
  const found: NamedFile[] = [];
  for (const { name, file } of all) {
    if (!file || name.split("/").some(isGenerated)) continue;
    if (isProjectName(name) || definesMain(await textOf({ name, file })))
      found.push({ name, file });
  }
  return found.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/**
 * One program's files. It has all that is in its folder, if no other program is there. From
 * anywhere else it has what it names, and the source that goes with each header.
 */
export async function filesOf(
  main: NamedFile,
  programs: readonly NamedFile[],
  { files }: Arrival,
): Promise<Arrival> {
  if (isProjectName(main.name)) return { folder: null, files: [main] };
  const home = folderOf(main.name);
  const others = programs.filter((each) => each !== main).map(({ name }) => name);
  const foreign = others.map(folderOf).filter((folder) => !home.startsWith(folder));
  const free = files.filter(
    ({ name }) => !others.includes(name) && !foreign.some((folder) => name.startsWith(folder)),
  );
  const isAlone = !others.some((name) => folderOf(name) === home);
  const taken = new Set(
    free.filter(({ name }) => name === main.name || (isAlone && name.startsWith(home))),
  );
  for (const each of taken) {
    const quoted = (await textOf(each)).match(/"[^"\n]{1,200}\.\w+"/g) ?? [];
    const stems = new Set(quoted.map((name) => stemOf(baseOf(name.slice(1, -1)))));
    for (const file of free) if (stems.has(stemOf(baseOf(file.name)))) taken.add(file);
  }
  const start = [...taken].every(({ name }) => name.startsWith(home)) ? home.length : 0;
  return {
    folder: isAlone && home ? home.slice(0, -1) : stemOf(main.name.slice(home.length)),
    files: [...taken].map(({ name, file }) => ({ name: name.slice(start), file })),
  };
}
