// A right program says in comments what it reads, and how a student might get it wrong:
//   // input: 3 1 2 3
//   // slip boundary: i < n ⇒ i <= n
// `↵` is a line end, and `¦` parts the places of a slip that is made at several.
import type { SourceFile } from "@mazestep/compiler";
import { finish } from "@mazestep/recorder";
import type { Case, Exam } from "../cases/case";
import { checkCases } from "../cases/check";

export interface Slip {
  readonly kind: string;
  readonly exam: Exam;
}

const withLines = (text: string): string => text.replaceAll("↵", "\n");

/** A program that loops for ever is as wrong after this many steps as after fifty million. */
const MAX_STEPS = 300_000;

export function examOf(file: SourceFile, cases: readonly Case[]): Exam {
  return { project: { files: [file], maxSteps: MAX_STEPS }, cases };
}

/** The right program on its inputs, with what it prints as what is expected. */
export function rightExam({ name, text }: SourceFile): Exam {
  const file = { name, text: text.replace(/^\/\/ (?:input|slip).*\n/gm, "") };
  const cases = Array.from(text.matchAll(/^\/\/ input: (.*)/gm), ([, input], index) => {
    return { name: `${index + 1}`, input: withLines(input), expected: "" };
  });
  const results = finish(checkCases(examOf(file, cases))).cases;
  return examOf(
    file,
    cases.map((one, index) => ({ ...one, expected: results[index].output })),
  );
}

export function slipsOf(source: SourceFile): Slip[] {
  const { project, cases } = rightExam(source);
  return Array.from(source.text.matchAll(/^\/\/ slip (\S+): (.*)/gm), ([, kind, places]) => {
    let { text } = project.files[0];
    for (const place of withLines(places).split(" ¦ ")) {
      const [right, wrong] = place.split(/ ⇒ ?/);
      if (!text.includes(right)) throw new Error(`${source.name} has no ${right}`);
      text = text.replace(right, () => wrong);
    }
    return { kind, exam: examOf({ name: source.name, text }, cases) };
  });
}
