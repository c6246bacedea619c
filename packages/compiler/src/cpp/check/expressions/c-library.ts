// Where the C library is not the same in C++.
import { cast, truth } from "../../../check/build";
import type { Typed } from "../../../check/tree";
import { LIBRARY } from "../../../headers/library";
import type { Span } from "../../../lex/source-text";
import { includedMacro } from "../../library/names";
import type { CppChecker } from "../checker";
import type { Callable } from "../entities";
import { newCallable } from "../functions/functions";
import type { Argument } from "../overloading/arguments";
import { BOOLEAN } from "../types";

const CLASSIFIER = /^(?:isnan|isinf|isfinite|signbit)[fl]?$/;

export function libraryCallable(c: CppChecker, name: string, span: Span): Callable | null {
  const type = LIBRARY.get(name)?.type;
  if (!type) return null;
  const symbol = c.linker.externalFunction(name);
  return newCallable({ name, span, role: "function", owner: null, symbol, type });
}

/** Declared by a C header, or by the user in the same words. */
function isFromLibrary(c: CppChecker, { name, symbol, body }: Callable): boolean {
  return !body && LIBRARY.has(name) && symbol === c.linker.externalFunction(name);
}

/**
 * `sqrt` of a `float` is `sqrtf`, and of a `long double` is `sqrtl`. <cmath> keeps those overloads
 * in `std`, and <math.h> puts them in view everywhere.
 */
export function mathOverload(
  c: CppChecker,
  callable: Callable,
  given: readonly Argument[],
  isQualified: boolean,
): Callable | null {
  const { name, span } = callable;
  const library = LIBRARY.get(name);
  if (library?.header !== "math.h" || !isFromLibrary(c, callable)) return null;
  const { isUsingStd, usedNames, macros } = c.environment.unit;
  if (!isQualified && !isUsingStd && !usedNames.has(name) && macros.current(includedMacro("cmath")))
    return null;
  // An integer counts as a `double`.
  const sizes = given
    .filter((_, i) => library.type.parameters?.at(i)?.kind === "float")
    .map((one) => (one.kind !== "braces" && one.type.kind === "float" ? one.type.size : 8));
  const size = Math.max(...sizes);
  return size === 8 ? null : libraryCallable(c, name + (size === 4 ? "f" : "l"), span);
}

/** g++ works out `isdigit` by itself, as 0 or 1, and its `isnan` gives a `bool`. */
export function withCppResult(c: CppChecker, callable: Callable, made: Typed): Typed {
  if (!isFromLibrary(c, callable)) return made;
  if (callable.name === "isdigit") return truth(made);
  return CLASSIFIER.test(callable.name) ? cast(made, BOOLEAN, made.span) : made;
}
