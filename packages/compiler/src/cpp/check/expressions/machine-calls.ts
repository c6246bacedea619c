import { SIZE } from "../../../arithmetic/integers";
import { constant } from "../../../check/build";
import { makeCall } from "../../../check/expressions/calls";
import type { Typed } from "../../../check/tree";
import { LIBRARY } from "../../../headers/library";
import type { Span } from "../../../lex/source-text";
import { sizeOf, type CType, type FunctionType } from "../../../program/types";
import type { CppChecker } from "../checker";

/** Calls one of the functions that the machine has for hidden code. */
export function machineCall(
  c: CppChecker,
  name: string,
  operands: readonly Typed[],
  span: Span,
): Typed {
  const type = LIBRARY.get(name)?.type as FunctionType;
  return makeCall(c, c.linker.externalFunction(name), type, operands, span);
}

export function sizeConstant(type: CType, span: Span): Typed {
  return constant(BigInt(sizeOf(type)), SIZE, span);
}
