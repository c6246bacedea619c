// Where the C library is not the same in C++.
import { cast, truth } from "../../../check/build";
import type { Typed } from "../../../check/tree";
import { LIBRARY } from "../../../headers/library";
import type { Span } from "../../../lex/source-text";
import type { Expression } from "../../../parse/syntax";
import { includedMacro } from "../../library/names";
import type { CppChecker } from "../checker";
import type { Callable } from "../entities";
import { newCallable } from "../functions/functions";
import type { Argument } from "../overloading/arguments";
import { BOOLEAN } from "../types";
import { sizeConstant } from "./machine-calls";

const CLASSIFIER = /^(?:isnan|isinf|isfinite|signbit)[fl]?$/;

export function libraryCallable(c: CppChecker, name: string, span: Span): Callable | null {
  const type = LIBRARY.get(name)?.type;
  if (!type) return null;
  const symbol = c.linker.externalFunction(name);
  return newCallable({ name, span, role: "function", owner: null, symbol, type });
}

/** Visual Studio's C++ takes the size of an array by itself, as in `strcpy_s(name, "x")`. */
export function withBufferSize(callee: Expression, given: Argument[]): Argument[] {
  if (callee.kind !== "name" || !/^(?:strcpy|strcat|sprintf|gets)_s$/.test(callee.name))
    return given;
  const [buffer, next] = [given.at(0), given.at(1)];
  const isSized = next && (next.kind === "braces" || next.type.kind === "integer");
  if (!buffer || buffer.kind === "braces" || buffer.type.kind !== "array" || isSized) return given;
  return [buffer, sizeConstant(buffer.type, buffer.span), ...given.slice(1)];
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
