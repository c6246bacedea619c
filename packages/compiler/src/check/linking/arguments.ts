// Fits a call's arguments to what is really called, which may be known only at linking.
import { DOUBLE } from "../../arithmetic/floats";
import { CHAR, LONG } from "../../arithmetic/integers";
import type { Findings } from "../../finding";
import { textOf, type Span } from "../../lex/source-text";
import { alignUp, sizeOf, type CType, type FunctionType } from "../../program/types";
import { constant, convert, promote } from "../build";
import { isCastable, typePair } from "../expressions/conversions";
import { newLocal, type Call, type Part, type Typed } from "../tree";
import { isLinkCompatible, isScalar, pointerTo } from "../type-rules";

/** A variadic function of the program's own has one more parameter, which points to the rest. */
export const SLOTS = pointerTo(CHAR);
const SLOT_SIZE = 8;

export function requireArgumentCount(
  name: string,
  { parameters, isVariadic }: FunctionType,
  given: number,
  span: Span,
  findings: Findings,
): void {
  const expected = parameters?.length ?? 0;
  if (isVariadic ? given >= expected : given === expected) return;
  throw findings.refuse("argument-count", span, { name, expected, given });
}

/** As an argument is passed where no parameter says how. */
export function promotedArgument(operand: Typed): Typed {
  const { type } = operand;
  return type.kind === "float" && type.size === 4 ? convert(operand, DOUBLE) : promote(operand);
}

export function connect(
  call: Call,
  name: string,
  type: FunctionType,
  isLibrary: boolean,
  findings: Findings,
): void {
  const { span } = call;
  const parameters = type.parameters ?? [];
  let { operands } = call;
  if (operands.length > parameters.length && !type.isVariadic) {
    findings.warn("argument-count", span, {
      name,
      expected: parameters.length,
      given: operands.length,
    });
    operands = operands.slice(0, parameters.length);
  }
  requireArgumentCount(name, type, operands.length, span, findings);
  if (call.isResultUsed && call.type.kind !== "void" && !isPassable(type.result, call.type)) {
    if (type.result.kind === "void")
      throw findings.refuse("void-value", span, { text: textOf(span) });
    throw findings.refuse("incompatible-types", span, typePair(type.result, call.type));
  }
  const listed = parameters.map((parameter, i) => pass(operands[i], parameter, findings));
  const rest = operands.slice(parameters.length).map(promotedArgument);
  if (!type.isVariadic) call.operands = listed;
  else if (!isLibrary) call.operands = [...listed, inSlots(rest, span)];
  else call.operands = [...listed, ...rest.map((operand) => scalarOnly(operand, findings))];
}

function pass(operand: Typed, parameter: CType, findings: Findings): Typed {
  if (isPassable(operand.type, parameter)) return convert(operand, parameter);
  throw findings.refuse("incompatible-types", operand.span, typePair(operand.type, parameter));
}

function isPassable(from: CType, to: CType): boolean {
  return isScalar(from) ? isCastable(from, to) : isLinkCompatible(from, to);
}

function scalarOnly(operand: Typed, findings: Findings): Typed {
  if (isScalar(operand.type)) return operand;
  // gcc only warns. If the call is reached, the library finds a pointer where it wants a value.
  const { type, span } = operand;
  findings.warn("struct-to-variadic", span, { text: textOf(span) });
  return { kind: "address", type: pointerTo(type), operand, span };
}

/** The address of a new array of slots, which are filled from right to left like any arguments. */
function inSlots(operands: readonly Typed[], span: Span): Typed {
  if (operands.length === 0) return constant(0n, SLOTS, span);
  let length = 0;
  const parts = operands.map((operand): Part => {
    const value = operand.type.kind === "integer" ? convert(operand, LONG) : operand;
    const part = { offset: length, size: sizeOf(value.type), value, member: null };
    length += alignUp(part.size, SLOT_SIZE);
    return part;
  });
  const type: CType = { kind: "array", element: CHAR, length };
  const variable = newLocal(null, type, span);
  const operand: Typed = { kind: "literal", type, variable, parts: parts.reverse(), span };
  return { kind: "address", type: SLOTS, operand, span };
}
