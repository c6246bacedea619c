import type { SourceFile } from "@mazestep/debugger";
import { isHeader, isSource } from "@mazestep/debugger/plain";

export { isHeader, isSource };

/** A course folder also holds executables, reports and an IDE's files, which no program reads. */
const DATA = /\.(?:txt|in|dat|data|csv|map|maze|inc)$/i;
const MAIN = /\bmain\s*\(/;
/** Editors and build tools make these. Some hold a `main` of their own. */
const GENERATED =
  /^(?:\.|__MACOSX$|CMakeFiles$|CMakeLists\.txt$|cmake-build-|(?:Debug|Release|Thumbs\.db|[Dd]esktop\.ini)$|~\$)/;

/** `part` is the name of one file or folder. */
export const isGenerated = (part: string): boolean => GENERATED.test(part);
export const belongsToProgram = (name: string): boolean => isSource(name) || DATA.test(name);
/** Looser than `definesMain`, so that it holds for a program with a brace missing too. */
export const hasMain = (text: string): boolean => MAIN.test(text);

/** The file with `main`, then the other sources, then the data. */
export function inReadingOrder<File extends SourceFile>(files: readonly File[]): File[] {
  const rank = ({ name, text }: SourceFile): number => (isSource(name) ? +!hasMain(text) : 2);
  return [...files].sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
}

export const stemOf = (name: string): string => name.replace(/(?<=.)\.\w+$/, "");
