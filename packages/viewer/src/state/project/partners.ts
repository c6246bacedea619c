import type { SourceFile } from "@mazestep/debugger";
import { isSource, type Partner, type Work } from "@mazestep/project";
import type { Project } from "@mazestep/scene";
import { CORRECT, filesIn } from "./own-bug";

/** One of the user's programs, as it is now. Null if it is gone. */
export function partnerFrom({ programs, settings }: Work, key: string): Partner | null {
  if (!Object.hasOwn(programs, key)) return null;
  const { language, encoding } = settings[key] ?? {};
  const files = filesIn(programs[key], CORRECT);
  return { kind: "program", name: programs[key].name, files, language, encoding, follows: key };
}

/** The partner's code with the program's input, of which its data files are a part. */
export function projectBeside(own: Project, { kind, files, language, encoding }: Partner): Project {
  const data = own.files.filter(({ name }) => !isSource(name));
  const isKept = ({ name }: SourceFile): boolean => !data.some((each) => each.name === name);
  const beside = { ...own, files: [...files.filter(isKept), ...data] };
  // A stored binding names the variables of the program itself.
  const binding = own.binding === null ? null : undefined;
  return kind === "program" ? { ...beside, language, encoding, binding } : beside;
}
