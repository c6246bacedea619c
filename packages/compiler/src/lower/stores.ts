import type { Call, Part, Typed, TypedOf } from "../check/tree";
import { mentionOf, siteOf, type Span } from "../lex/source-text";
import type { Operand, Place, Value } from "../program/code";
import type { Local } from "../program/program";
import { sizeOf } from "../program/types";
import { contents, placeOf, scalarOf, type Builder } from "./builder";
import { callResult, emitCall, emitCallAfter, returnedPlace } from "./calls";
import { emitHolds, heldMembers } from "./holds";
import { keptOperand, keptPlace, keptValue, pinnedForStore, saved } from "./ordering";
import { operand, place } from "./places";
import { value } from "./values";

/** The call that is the whole of a right-hand side, but for casts that change no bits. */
function bareCall(node: Typed): Call | null {
  if (node.kind === "call") return node;
  const isIdle = node.kind === "convert" && scalarOf(node.type) === scalarOf(node.operand.type);
  return isIdle ? bareCall(node.operand) : null;
}

function resultOf(call: Call): Operand {
  return call.type.kind === "struct" ? contents(returnedPlace(call), call.type) : callResult(call);
}

/**
 * The two sides of an assignment, in gcc's order: the right one first, except that a bare call is
 * made only after its arguments and the left side.
 */
function sides(b: Builder, { target, value: source }: TypedOf<"assign">): [Place, Operand] {
  const call = bareCall(source);
  if (!call) {
    const right = operand(b, source);
    const { mark } = b;
    return [place(b, target), keptOperand(b, right, source, mark)];
  }
  const left = emitCallAfter(b, call, () => place(b, target));
  return [keptPlace(b, left, target.span, b.mark - 1), resultOf(call)];
}

/** Gives the place that was written, which can be read again if `isReread`. */
export function assign(b: Builder, node: TypedOf<"assign">, isReread: boolean): Place {
  const [target, source] = sides(b, node);
  return write(b, node, target, source, isReread);
}

export function assignedValue(b: Builder, node: TypedOf<"assign">): Value {
  return { kind: "load", scalar: scalarOf(node.type), place: assign(b, node, true) };
}

function write(
  b: Builder,
  node: TypedOf<"assign" | "update">,
  reached: Place,
  source: Operand,
  isReread: boolean,
): Place {
  const held = heldMembers(b, reached, node.type, source, node.target.kind === "member");
  const target =
    isReread || held.length > 0 ? pinnedForStore(b, reached, node.target.span) : reached;
  b.store(target, source);
  emitHolds(b, target, held, siteOf(node.span));
  return target;
}

/** As in gcc, the right side's effects come before the old value is read. */
export function update(b: Builder, node: TypedOf<"update">, isUsed: boolean): Value {
  const scalar = scalarOf(node.type);
  const right = value(b, node.operand);
  const { mark } = b;
  const target = place(b, node.target);
  b.computed.set(node.operand, keptValue(b, right, node.operand, mark));
  const current: Value = { kind: "load", scalar, place: target };
  const old = isUsed && node.isPostfix ? saved(b, current, node.target.span) : current;
  b.computed.set(node.old, old);
  const written = write(b, node, target, value(b, node.value), isUsed && !node.isPostfix);
  return node.isPostfix ? old : { kind: "load", scalar, place: written };
}

export function clear(b: Builder, variable: Local, isInitialised: boolean): void {
  const whole = placeOf(variable, { at: variable.at, text: variable.name ?? "" });
  b.emit({ kind: "clear", place: whole, size: sizeOf(variable.type), isInitialised });
}

export function initialise(b: Builder, variable: Local, parts: readonly Part[], span: Span): void {
  const whole = placeOf(variable, mentionOf(span));
  const isPartial = parts.reduce((sum, { size }) => sum + size, 0) < sizeOf(variable.type);
  if (isPartial) clear(b, variable, true);
  for (const { offset, size, value: node, member } of parts) {
    if (isPartial && node.kind === "constant" && node.value === 0n) continue;
    const call = bareCall(node);
    if (call) emitCall(b, call);
    const source = call ? resultOf(call) : operand(b, node);
    const text = member === null ? whole.mention.text : `${whole.mention.text}.${member}`;
    const target = { ...whole, offset, mention: { ...whole.mention, text } };
    b.store(target, source.kind === "bytes" ? { ...source, size } : source);
    emitHolds(
      b,
      target,
      heldMembers(b, target, node.type, source, member !== null),
      siteOf(node.span),
    );
  }
}
