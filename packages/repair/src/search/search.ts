import type { Work } from "@mazestep/recorder";
import type { Exam, Results } from "../cases/case";
import type { HintSearch } from "../hints/hint";

/** `results` are the exam's own. `onProgress` is told the share of the search that is done. */
export function* findHint(
  _exam: Exam,
  { cases }: Results,
  onProgress?: (share: number) => void,
): Work<HintSearch> {
  if (cases.every(({ verdict }) => verdict === "right")) return { outcome: "not-needed" };
  if (cases[0].verdict === "compile-error") return { outcome: "compile-error" };
  yield onProgress?.(1);
  return { outcome: "none", tried: 0 };
}
