import { examOf, type CaseSet, type Submission } from "@mazestep/project/handed";
import type { HintSearch, Results } from "@mazestep/repair";
import { createWorkbench } from "../run/run-and-print";

export interface Marking extends CaseSet {
  readonly maxSteps: number;
  readonly wantsHint: boolean;
}

/** What became of one submission, as plain data. `problem` says why it could not be read. */
export type Marked = { readonly name: string } & (
  { readonly problem: string } | { readonly results: Results; readonly search: HintSearch | null }
);

export async function mark(
  name: string,
  submission: Submission | string,
  { maxSteps, wantsHint, ...set }: Marking,
): Promise<Marked> {
  if (typeof submission === "string") return { name, problem: submission };
  const { examiner } = createWorkbench();
  const exam = examOf(set, submission, maxSteps);
  const results = await examiner.check(exam);
  if (!results) throw new Error("A check was cancelled");
  return { name, results, search: wantsHint ? await examiner.hint(exam) : null };
}

export function passedIn(marked: Marked): number {
  if ("problem" in marked) return 0;
  return marked.results.cases.filter(({ verdict }) => verdict === "right").length;
}
