import { trueType } from "../check/linking/linker";
import type { Call } from "../check/tree";
import { isAllocator } from "../headers/library";
import { mentionOf, siteOf } from "../lex/source-text";
import type { Instruction, Operand, Place, Value } from "../program/code";
import { scalarOf, type Builder } from "./builder";
import { keptOperand } from "./ordering";
import { reach } from "./parts";
import { operand } from "./places";
import { noteEscape } from "./unwinding";
import { converted } from "./values";

export function emitCall(b: Builder, node: Call): void {
  emitCallAfter(b, node, () => undefined);
}

/** `between` emits what comes after the arguments, and before the call itself. */
export function emitCallAfter<T>(b: Builder, node: Call, between: () => T): T {
  const { callee } = node;
  // The pointer of an indirect call is read before the arguments.
  const nodes = "pointer" in callee ? [...node.operands, callee.pointer] : node.operands;
  const positions = [...nodes.keys()];
  const reached = [...positions.splice(0, node.leading ?? 0), ...positions.reverse()].map((i) => ({
    i,
    lowered: operand(b, nodes[i]),
    mark: b.mark,
  }));
  const result = between();
  const operands = new Array<Operand>(nodes.length);
  for (const { i, lowered, mark } of reached.reverse())
    operands[i] = keptOperand(b, lowered, nodes[i], mark);
  // An operator such as `<<` stands by its last operand, and not where the whole call begins.
  const { start, end } = node.span;
  const last = node.operands.find(({ span }) => span.end === end && span.start > start);
  reach(b, (last ?? node).span, node.resume.scope);
  // One node can be lowered more than once, and each step needs a point of its own.
  const resume = { ...node.resume };
  if ("pointer" in callee) {
    const [pointer] = operands.splice(-1).filter(isValue);
    const parameters = node.operands.map((one) => one.type);
    const type = { kind: "function", result: node.type, parameters, isVariadic: false } as const;
    b.emit({
      kind: "call-through",
      pointer,
      type,
      operands,
      resume,
      mention: mentionOf(callee.pointer.span),
      method: callee.method,
    });
  } else if (callee.definition) {
    const subject = node.subject && mentionOf(node.subject);
    b.emit({
      kind: "call",
      callee: b.surroundings.codeOf(callee.definition),
      operands,
      resume,
      subject,
    });
  } else b.emit(libraryCall(callee.name, node, operands));
  const call = b.instructions[b.mark - 1];
  if (b.surroundings.mayUnwind && "resume" in call) noteEscape(b, call);
  return result;
}

function libraryCall(name: string, node: Call, operands: Operand[]): Instruction {
  const allocates = isAllocator(name) ? node.resultTarget : undefined;
  const mentions = node.operands.map(({ span }) => mentionOf(span));
  return {
    kind: "library",
    name,
    operands: operands.filter(isValue),
    mentions,
    targets: node.operands.map(({ type }) => (type.kind === "pointer" ? type.target : null)),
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
  const { callee } = node;
  const scalar = scalarOf(("pointer" in callee ? null : trueType(callee))?.result ?? node.type);
  return converted({ kind: "load", scalar, place: returnedPlace(node) }, scalarOf(node.type));
}
