import type { Details } from "../finding";
import type { ProblemCode } from "../problems";

export function explainLibraryName(
  name: string,
  isStd: boolean,
  hasLibrary: boolean,
): { problem: ProblemCode; details: Details } | null {
  return isStd && hasLibrary ? { problem: "unsupported-std", details: { name } } : null;
}
