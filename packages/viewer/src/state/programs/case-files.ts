import { isSource, stemOf, type Encoding, type ProgramFile } from "@mazestep/project";
import type { Case } from "@mazestep/repair";
import { isCaseFile, pairCases } from "@mazestep/repair/plain";
import { useCases } from "../answers/cases";
import { useProject } from "../project/store";
import type { Arrival } from "./arrivals";
import { readFiles, refuse } from "./reading";
import { useCaseEditor } from "../answers/case-editor";

const isInput = (name: string): boolean => /\.in$/i.test(name);

/** A lone `.in` file may be a maze or a program's data, until the project has cases. */
export function areCases({ files }: Arrival): boolean {
  const names = files.map(({ name }) => name);
  const hasCases = useCases().all.length > 0;
  return (
    !names.some(isSource) && names.some((name) => isCaseFile(name) && (hasCases || !isInput(name)))
  );
}

/** The files that make no case are named in a notice. */
function casesIn(texts: readonly ProgramFile[]): Case[] {
  const { cases, unpaired } = pairCases(texts);
  const [first] = unpaired;
  const files = unpaired.filter(({ reason }) => reason === first.reason).map(({ file }) => file);
  if (unpaired.length > 0) refuse(`cases.${first.reason}`, { file: files.join(", ") });
  return cases;
}

/** Adds the cases to the project that is open now. */
export function addCases(arrival: Arrival, encoding: Encoding): Promise<void> {
  const project = useProject();
  const { key } = project;
  const files = arrival.files.filter(({ name }) => isCaseFile(name));
  return readFiles({ ...arrival, files }, encoding, (texts) => {
    if (project.key !== key) return refuse("cases.otherProject");
    const cases = casesIn(texts);
    if (cases.length > 0) useCaseEditor().add(cases);
  });
}

/** `a.out` beside a program is its executable, and no case's output. */
export function withoutExecutables(arrival: Arrival): Arrival {
  const inputs = arrival.files.filter(({ name }) => isInput(name));
  const stems = new Set(inputs.map(({ name }) => stemOf(name).toLowerCase()));
  const isStray = (name: string): boolean =>
    isCaseFile(name) &&
    !stems.has(stemOf(name).toLowerCase()) &&
    (arrival.folder !== null || name === "a.out");
  return { ...arrival, files: arrival.files.filter(({ name }) => !isStray(name)) };
}

/** The only `.in` file beside a program that opens no file can only be meant as its input. */
export function inputAmong(texts: readonly ProgramFile[]): ProgramFile | null {
  const inputs = texts.filter(({ name }) => isInput(name));
  const mayOpen = texts.some(
    ({ name, text }) => !isInput(name) && /f(?:re)?open|fstream|\.in"/i.test(text),
  );
  return inputs.length === 1 && !mayOpen ? inputs[0] : null;
}

/** An input stays among the files if it has no output, or if the program may open it by name. */
export function splitOffCases(texts: readonly ProgramFile[]): {
  files: ProgramFile[];
  cases: Case[];
} {
  const outputs = texts.filter(({ name }) => isCaseFile(name) && !isInput(name));
  const stems = new Set(outputs.map(({ name }) => stemOf(name).toLowerCase()));
  const ofCases = texts.filter(
    ({ name }) => isCaseFile(name) && stems.has(stemOf(name).toLowerCase()),
  );
  const opensInputs = texts.some(({ name, text }) => isSource(name) && /\.in"/i.test(text));
  const isKept = (file: ProgramFile): boolean =>
    !ofCases.includes(file) || (opensInputs && isInput(file.name));
  return { files: texts.filter(isKept), cases: casesIn(ofCases) };
}
