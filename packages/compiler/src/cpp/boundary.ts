import type { Details } from "../finding";
import type { ProblemCode } from "../problems";
import { HEADER_OF_STD_NAME, OUTSIDE_NAMES } from "./library/names";

const CONTAINER = /^(?:\w*(?:map|set)|\w*list|array)$/;

/** What to say of an unknown name, if it belongs to `std`. `isStd` is set where `std::` stands before it. */
export function explainLibraryName(
  name: string,
  isStd: boolean,
  hasLibrary: boolean,
): { problem: ProblemCode; details: Details } | null {
  const header = HEADER_OF_STD_NAME.get(name);
  if (header && !hasLibrary) return { problem: "missing-include", details: { name, header } };
  if (header) return { problem: "missing-std", details: { name } };
  if (!isStd && !(hasLibrary && OUTSIDE_NAMES.has(name))) return null;
  return {
    problem: CONTAINER.test(name) ? "unsupported-container" : "unsupported-std",
    details: { name },
  };
}
