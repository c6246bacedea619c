import type { SourceFile } from "@mazestep/debugger";
import type { Start } from "@mazestep/lessons";
import { isSource } from "../work/file-names";
import type { ProgramFile } from "../work/work";
import { definitionsIn, type Definition } from "./functions";

/** A result that 0 can stand for. */
const SCALAR = /(?:\*|\b(?:int|long|short|char|unsigned|float|double|bool|size_t|u?int\d+_t))$/;

/** How many characters around a brace are searched for the indentation. */
const LINE_LENGTH = 200;

/** The names of the program's functions, each once. */
export function functionsIn(files: readonly SourceFile[]): string[] {
  const definitions = files.flatMap(({ name, text }) =>
    isSource(name) ? definitionsIn(text) : [],
  );
  return [...new Set(definitions.map(({ name }) => name))];
}

function blankBody(text: string, { result, open }: Definition, newline: string): string {
  const before = text.slice(Math.max(0, open - LINE_LENGTH), open);
  const margin = /\n([ \t]*).*$/.exec(before)?.[1] ?? "";
  const indent =
    /^[ \t]*\r?\n([ \t]+)/.exec(text.slice(open + 1, open + LINE_LENGTH))?.[1] ?? `${margin}  `;
  const lines = ["// TODO", ...(SCALAR.test(result) ? ["return 0;"] : [])];
  return ["{", ...lines.map((line) => indent + line), `${margin}}`].join(newline);
}

function blanked(text: string, given: ReadonlySet<string>): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  let [made, from] = ["", 0];
  for (const definition of definitionsIn(text)) {
    if (given.has(definition.name)) continue;
    made += text.slice(from, definition.open) + blankBody(text, definition, newline);
    from = definition.close + 1;
  }
  return made + text.slice(from);
}

/** The files that students begin with. */
export function startingCode(files: readonly ProgramFile[], start: Start): SourceFile[] {
  if (start.kind === "bug") return files.map(({ name, text, bug = text }) => ({ name, text: bug }));
  const given = new Set(start.given);
  return files.map(({ name, text }) => ({
    name,
    text: isSource(name) ? blanked(text, given) : text,
  }));
}

/** Whether the starting code is still the solution, but for its spacing. */
export function isGivenAway(files: readonly ProgramFile[], start: Start): boolean {
  const bare = (text: string): string => text.replace(/\s+/g, "");
  return startingCode(files, start).every(({ text }, i) => bare(text) === bare(files[i].text));
}
