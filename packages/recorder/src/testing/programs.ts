import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { SourceFile } from "@mazestep/compiler";

export type Source = string | readonly SourceFile[];

export const filesOf = (source: Source) =>
  typeof source === "string" ? [{ name: "main.c", text: source }] : source;

const PROGRAMS = fileURLToPath(new URL("../../programs", import.meta.url));

/** A test program is one file, or a folder of sources and data files. `stdin.txt` is its input. */
export function programsIn(folder: string) {
  return readdirSync(join(PROGRAMS, folder), { withFileTypes: true }).map((entry) => {
    const home = join(PROGRAMS, folder, entry.isDirectory() ? entry.name : "");
    const names = entry.isDirectory() ? readdirSync(home) : [entry.name];
    const files = names.map((name) => ({ name, text: readFileSync(join(home, name), "utf8") }));
    const input = files.find(({ name }) => name === "stdin.txt")?.text ?? "";
    return { name: entry.name, files, input };
  });
}
