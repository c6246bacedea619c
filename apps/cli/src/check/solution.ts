import type { CaseSet } from "@mazestep/project/handed";
import { createWorkbench } from "../run/run-and-print";
import { UsageError } from "../usage-error";
import { failureOf } from "./text";

/** The cases of a teacher's copy get their outputs from its solution, which must pass them itself. */
export async function solved(set: CaseSet, path: string, maxSteps: number): Promise<CaseSet> {
  const { solution, comparison, rules } = set;
  if (!solution) return set;
  const exam = { project: { ...solution, maxSteps }, cases: set.cases, comparison, rules };
  const answer = await createWorkbench().examiner.solve(exam);
  if (!answer) throw new Error("A check was cancelled");
  const failed = answer.results.cases.find(({ verdict }) => verdict !== "right");
  if (!failed) return { ...set, cases: answer.cases };
  const [cause = "it does not compile"] = failureOf(failed);
  throw new UsageError(`${path}: open it in the page, and mend its own solution: ${cause}`);
}
