import { compileInSlices } from "@mazestep/compiler";
import type { Finding } from "@mazestep/debugger";
import type { Work } from "@mazestep/recorder";
import type { Exam, Results } from "../cases/case";
import { checkCompiled } from "../cases/check";
import type { Budget } from "./budget";

/** With one of these, gcc's build could print something else, so a hint may leave none. */
const UNSOUND: ReadonlySet<Finding["kind"]> = new Set(["signed-overflow", "format"]);

const kindOf = (finding: Finding): string =>
  "problem" in finding ? finding.problem : finding.kind;

/** Whether the changed source itself passes every case, with no finding that the old one lacked. */
export function* isConfirmed(changed: Exam, before: Results, budget: Budget): Work<boolean> {
  const after = yield* checked(changed, budget);
  const count = ({ findings }: Results, kind: string): number =>
    findings.filter((each) => kindOf(each) === kind).length;
  // A run that faulted never came to the end, where its leaks would have shown.
  const couldHideLeaks = before.cases.some(
    ({ verdict }) => verdict !== "right" && verdict !== "wrong",
  );
  const isNew = (finding: Finding): boolean =>
    !(finding.kind === "leak" && couldHideLeaks) &&
    count(after, kindOf(finding)) > count(before, kindOf(finding));
  return (
    after.cases.every(({ verdict }) => verdict === "right") &&
    !after.findings.some((finding) => isNew(finding) || UNSOUND.has(finding.kind))
  );
}

export function* checked(exam: Exam, budget: Budget): Work<Results> {
  const { project } = exam;
  const compiled = yield* compileInSlices(project.files, project);
  budget.compiled(project.files, compiled.program);
  const results = yield* checkCompiled(compiled, exam);
  for (const { steps } of results.cases) budget.ran(steps);
  return results;
}
