import { trueType } from "../check/linker";
import type { Call } from "../check/tree";
import { isAllocator } from "../headers/library";
import { mentionOf, siteOf } from "../lex/source-text";
import type { Instruction, Operand, Place, Value } from "../program/code";
import { scalarOf, type Builder } from "./builder";
import { keptOperand } from "./ordering";
import { operand } from "./places";
import { converted } from "./values";

export function emitCall(b: Builder, node: Call): void {
  emitCallAfter(b, node, () => undefined);
}

/** `between` emits what comes after the arguments, and before the call itself. */
export function emitCallAfter<T>(b: Builder, node: Call, between: () => T): T {
  const reached = [...node.operands]
    .reverse()
    .map((one) => ({ one, lowered: operand(b, one), mark: b.mark }));
  const result = between();
  const operands = reached
    .reverse()
    .map(({ one, lowered, mark }) => keptOperand(b, lowered, one, mark));
  b.emit(callInstruction(b, node, operands));
  return result;
}

function callInstruction(b: Builder, node: Call, operands: Operand[]): Instruction {
  const { name, definition } = node.callee;
  if (definition) {
    return {
      kind: "call",
      callee: b.surroundings.codeOf(definition),
      operands,
      resume: node.resume,
    };
  }
  const allocates = isAllocator(name) ? node.resultTarget : undefined;
  const mentions = node.operands.map(({ span }) => mentionOf(span));
  return {
    kind: "library",
    name,
    operands: operands.filter(isValue),
    mentions,
    allocates,
    at: siteOf(node.span),
  };
}

function isValue(candidate: Operand): candidate is Value {
  return candidate.kind !== "bytes";
}

export function returnedPlace({ span }: Call): Place {
  return { root: { kind: "returned" }, offset: 0, subscripts: [], mention: mentionOf(span) };
}

/** The scalar that the call just emitted returned, as the type that its caller expects. */
export function callResult(node: Call): Value {
  const scalar = scalarOf(trueType(node.callee)?.result ?? node.type);
  return converted({ kind: "load", scalar, place: returnedPlace(node) }, scalarOf(node.type));
}
