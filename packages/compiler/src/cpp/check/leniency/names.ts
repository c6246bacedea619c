// Here any C++ header brings all of `std`, and the user's names hide it. Neither holds under g++.
import type { Meaning } from "../../../check/scope";
import type { Span } from "../../../lex/source-text";
import { words } from "../../../words";
import { CLASHING_NAMES, includedMacro, NEEDED_HEADERS } from "../../library/names";
import type { CppChecker } from "../checker";

/** The Bessel functions, which glibc's `math.h` declares. */
const BESSEL = words("j0 j1 jn y0 y1 yn");

function includesAny(c: CppChecker, headers: readonly string[]): boolean {
  return [...headers, "bits/stdc++.h"].some((one) => c.unit.macros.current(includedMacro(one)));
}

/** Whether g++ would not know this name of `std`, so that it cannot compete with the user's own. */
export function isUnincluded(c: CppChecker, name: string): boolean {
  const needed = NEEDED_HEADERS.get(name);
  return needed !== undefined && c.unit.file !== c.shared.library && !includesAny(c, needed);
}

/** `meaning` is what the name was found to be. `isQualified` is set where `::` stands before it. */
export function doubtName(
  c: CppChecker,
  name: string,
  meaning: Meaning,
  isQualified: boolean,
  span: Span,
): void {
  const { std, file, isUsingStd, doubtedNames } = c.environment.unit;
  const needed = NEEDED_HEADERS.get(name);
  const declaring = needed ?? CLASHING_NAMES.get(name);
  if (!declaring || !std || span.source.isSystem || doubtedNames.has(name)) return;
  if (meaning === file.get(name)) {
    // Functions of one name overload each other.
    if (isQualified || !isUsingStd || meaning.kind === "overloads" || !includesAny(c, declaring))
      return;
    c.findings.tolerate("std-clash", span, { name });
  } else if (needed && meaning === std.get(name) && !includesAny(c, needed))
    c.findings.tolerate("missing-include", span, { name, header: needed[0] });
  else return;
  doubtedNames.add(name);
}

export function doubtGlobalName(c: CppChecker, name: string, span: Span): void {
  const isTaken = BESSEL.has(name)
    ? c.unit.macros.current("M_PI")
    : name === "index" && includesAny(c, ["cstring"]);
  if (isTaken) c.findings.tolerate("library-name", span, { name });
}
