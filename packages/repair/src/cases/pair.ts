import type { SourceFile } from "@mazestep/debugger";
import type { Case } from "./case";

const CASE_FILE = /^(.*)\.(in|out|ans)$/i;

/** What macOS adds to a zip or to a stick: `._1.in` beside `1.in`. */
const HIDDEN = /(?:^|\/)\.[^./]/;

/** A file that makes no case. `twice` means that its case has two inputs, or two outputs. */
export interface Unpaired {
  readonly file: string;
  readonly reason: "no-output" | "no-input" | "twice";
}

export const isCaseFile = (name: string): boolean => CASE_FILE.test(name) && !HIDDEN.test(name);

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Pairs `NAME.in` with `NAME.out` or `NAME.ans`, in any letter case. Other files are passed over. */
export function pairCases(files: readonly SourceFile[]): { cases: Case[]; unpaired: Unpaired[] } {
  const groups = new Map<string, { name: string; inputs: SourceFile[]; outputs: SourceFile[] }>();
  for (const file of files.filter(({ name }) => isCaseFile(name))) {
    const [, name, extension] = CASE_FILE.exec(file.name) ?? [];
    const group = groups.get(name.toLowerCase()) ?? { name, inputs: [], outputs: [] };
    groups.set(name.toLowerCase(), group);
    (extension.toLowerCase() === "in" ? group.inputs : group.outputs).push(file);
  }
  const cases: Case[] = [];
  const unpaired: Unpaired[] = [];
  const sorted = [...groups.values()].sort((a, b) => byName(a.name, b.name));
  for (const { name, inputs, outputs } of sorted) {
    const [input, output] = [inputs.at(0), outputs.at(0)];
    const rival = inputs.at(1) ?? outputs.find(({ text }) => text !== output?.text);
    if (!input) unpaired.push({ file: outputs[0].name, reason: "no-input" });
    else if (!output) unpaired.push({ file: input.name, reason: "no-output" });
    else if (rival) unpaired.push({ file: rival.name, reason: "twice" });
    else cases.push({ name, input: input.text, expected: output.text });
  }
  return { cases, unpaired };
}
