import { bitsOf, type Call, type Part, type Typed, type TypedOf } from "../check/tree";
import { mentionOf, siteOf, type Span } from "../lex/source-text";
import type { Instruction, Operand, Place, Value } from "../program/code";
import type { Local } from "../program/program";
import { alignmentOf, sizeOf, storedSize } from "../program/types";
import { loaded, merged } from "./bit-fields";
import { contents, placeOf, scalarOf, type Builder } from "./builder";
import { callResult, emitCall, emitCallAfter, returnedPlace } from "./calls";
import { emitHolds, heldMembers } from "./holds";
import { keptOperand, keptPlace, keptValue, pinnedForStore, saved } from "./ordering";
import { loadable, storable } from "./packing";
import { reach } from "./parts";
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
  return loaded(
    loadable(b, assign(b, node, true), node.type, node.span),
    node.type,
    bitsOf(node.target),
  );
}

function write(
  b: Builder,
  node: TypedOf<"assign" | "update">,
  reached: Place,
  source: Operand,
  isReread: boolean,
): Place {
  reach(b, node.span);
  const held = heldMembers(b, reached, node.type, source, node.target.kind === "member");
  const target =
    isReread || held.length > 0 ? pinnedForStore(b, reached, node.target.span) : reached;
  const bits = bitsOf(node.target);
  if (source.kind !== "bytes")
    b.store(
      target,
      bits
        ? merged(target, node.type, bits, source)
        : storable(b, target, source, node.type, node.span),
    );
  else if (node.type.kind !== "struct") b.store(target, source);
  else if (storedSize(node.type) > 0) b.store(target, { ...source, size: storedSize(node.type) });
  emitHolds(b, target, held, siteOf(node.span));
  return target;
}

/** As in gcc, the right side's effects come before the old value is read. */
export function update(b: Builder, node: TypedOf<"update">, isUsed: boolean): Value {
  const bits = bitsOf(node.target);
  const right = value(b, node.operand);
  const { mark } = b;
  const target = place(b, node.target);
  b.computed.set(node.operand, keptValue(b, right, node.operand, mark));
  const current = loaded(loadable(b, target, node.type, node.target.span), node.type, bits);
  const old = isUsed && node.isPostfix ? saved(b, current, node.target.span) : current;
  b.computed.set(node.old, old);
  const written = write(b, node, target, value(b, node.value), isUsed && !node.isPostfix);
  return node.isPostfix
    ? old
    : loaded(isUsed ? loadable(b, written, node.type, node.span) : written, node.type, bits);
}

export function clear(b: Builder, variable: Local, isInitialised: boolean, mark = b.mark): void {
  const whole = placeOf(variable, { at: variable.at, text: variable.name ?? "" });
  b.instructions.splice(mark, 0, {
    kind: "clear",
    place: whole,
    size: sizeOf(variable.type),
    isInitialised,
  });
}

export function initialise(b: Builder, variable: Local, parts: readonly Part[], span: Span): void {
  reach(b, span);
  const whole = placeOf(variable, mentionOf(span));
  const isPartial =
    parts.some(({ bits }) => bits) ||
    parts.reduce((sum, { size }) => sum + size, 0) < sizeOf(variable.type);
  if (isPartial) clear(b, variable, true);
  const { mark } = b;
  for (const { offset, size, value: node, member, bits } of parts) {
    if (isPartial && node.kind === "constant" && node.value === 0n) continue;
    const call = bareCall(node);
    if (call) emitCall(b, call);
    const source = call ? resultOf(call) : operand(b, node);
    const text = member === null ? whole.mention.text : `${whole.mention.text}.${member}`;
    const packing = offset % alignmentOf(node.type) === 0 ? null : { isPacked: true };
    const target = { ...whole, ...packing, offset, mention: { ...whole.mention, text } };
    if (source.kind === "bytes") b.store(target, { ...source, size });
    else
      b.store(
        target,
        bits
          ? merged(target, node.type, bits, source)
          : storable(b, target, source, node.type, node.span),
      );
    emitHolds(
      b,
      target,
      heldMembers(b, target, node.type, source, member !== null),
      siteOf(node.span),
    );
  }
  // While a call runs, the variable must not show what it held the last time round a loop.
  const isSeen = variable.name !== null && !isPartial && !b.definition.isHidden;
  if (isSeen && b.instructions.slice(mark).some(takesSteps)) clear(b, variable, false, mark);
}

function takesSteps(one: Instruction): boolean {
  return one.kind === "call-through" || (one.kind === "call" && !one.callee.isHidden);
}
