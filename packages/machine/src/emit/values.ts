import type { Scalar, Value } from "@mazestep/compiler";
import { highHalf, lowHalf } from "../checks/wide-arithmetic";
import { elementAt, inBytes, wordAt, type Address } from "./addresses";
import { emitToFloat, emitTruncation, floatConstant } from "./floats";
import type { Held } from "./knowledge";
import { emitArithmetic, emitCompare } from "./operators";
import {
  emitAddress,
  emitAdvance,
  emitOffset,
  emitPlace,
  emitRead,
  isKeptLocal,
  variableOf,
} from "./places";
import { alignmentOf, isAlike, isFloat, isSigned, isWide, SCALAR_BYTES } from "./scalars";
import type { Computed, Writer } from "./writer";

type Load = Extract<Value, { kind: "load" }>;

export function emitValue(w: Writer, value: Value): Computed {
  const computed = emitComputation(w, value);
  w.hasExtended ||= value.scalar === "f80";
  if (w.target.isTraced && !w.code.isHidden) {
    const id = w.target.references.values.numberOf(value);
    w.add(`computed(${id},${computed.low},${computed.high});`);
  }
  return computed;
}

function emitComputation(w: Writer, value: Value): Computed {
  switch (value.kind) {
    case "constant": {
      if (isFloat(value.scalar)) return floatConstant(value.scalar, value.value);
      const high = SCALAR_BYTES[value.scalar] === 8 ? highHalf(value.value) : 0;
      return { low: `(${lowHalf(value.value)})`, high: `(${high})`, taints: [] };
    }
    case "load":
      return emitLoad(w, value);
    case "address":
      return emitAddress(w, value.place);
    case "convert":
      return emitConversion(w, emitValue(w, value.operand), value.operand.scalar, value.scalar);
    case "arithmetic":
      return emitArithmetic(w, value, emitValue(w, value.left), emitValue(w, value.right));
    case "compare":
      return emitCompare(w, value, emitValue(w, value.left), emitValue(w, value.right));
    case "advance": {
      const exact = emitAdvance(w, value);
      return { ...exact, low: emitOffset(w, exact.low) };
    }
    case "distance": {
      const left = emitValue(w, value.left);
      const right = emitValue(w, value.right);
      const low = w.bind(`(${left.low}-${right.low}|0)/${value.stride || 1}|0`);
      return { low, high: `(${low}>>31)`, taints: [...left.taints, ...right.taints] };
    }
  }
}

/** Stands for where a pointer was loaded from, if that is no memory: a zero, if the pointer is null. */
const sourceOf = ({ low }: Held): string => `(${low}===0?4:0)`;

function emitLoad(w: Writer, load: Load): Computed {
  const { scalar, place } = load;
  const variable = variableOf(w, place);
  if (variable) {
    const read = (name: string): string =>
      variable.isAssigned && name !== "0" ? w.recall(name) : name;
    const { low, high, shadow } = variable;
    const held = { ...variable, low: read(low), high: read(high), shadow: read(shadow) };
    return { ...loaded(w, load, held), source: sourceOf(held) };
  }

  const size = SCALAR_BYTES[scalar];
  const { address } = emitPlace(w, place, "read", size, alignmentOf(scalar));
  emitRead(w, place, address, size);
  const { result, locals } = w.known;
  const isResult = place.root.kind === "returned" && place.offset === 0;
  if (isResult && result && isAlike(result.held.scalar, scalar)) {
    const source = result.isStored ? inBytes(address) : sourceOf(result.held);
    return { ...loaded(w, load, result.held), source };
  }

  const isKept = isKeptLocal(w, place);
  const kept = isKept ? locals.get(address.offset) : undefined;
  const held = kept && isAlike(kept.scalar, scalar) ? kept : emitFetch(w, load, address);
  if (isKept) locals.set(address.offset, held);
  return {
    ...loaded(w, load, held),
    source: inBytes(address),
    isNegativeNan: isFloat(scalar) ? `(${wordAt(address, size - 4).data}<0)` : undefined,
  };
}

function emitFetch(w: Writer, { scalar, place }: Load, address: Address): Held {
  const first = elementAt(scalar, address);
  const second = SCALAR_BYTES[scalar] >= 8 ? wordAt(address, 4) : null;
  const shadow = second ? `${first.shadow}|${second.shadow}` : first.shadow;
  return {
    scalar,
    low: w.bind(first.data, isFloat(scalar) ? "double" : "int"),
    high: second && isWide(scalar) ? w.bind(second.data) : "0",
    shadow: w.target.doubts.isDoubted(place) ? w.bind(shadow) : "0",
  };
}

function loaded(w: Writer, { place, isTrusted }: Load, held: Held): Computed {
  const { low, high, shadow, referent } = held;
  const isDoubted = shadow !== "0" && !isTrusted && w.target.doubts.isDoubted(place);
  const taints = isDoubted ? [{ test: shadow, mention: place.mention }] : [];
  return { low, high, referent, taints };
}

function emitConversion(w: Writer, operand: Computed, from: Scalar, to: Scalar): Computed {
  if (isFloat(to)) return emitToFloat(w, operand, from, to);
  if (isFloat(from)) {
    const through = to === "u64" ? to : isWide(to) || to === "u32" ? "i64" : "i32";
    return emitConversion(w, emitTruncation(w, operand, from, through), through, to);
  }
  const size = SCALAR_BYTES[to];
  if (size === 8) {
    if (SCALAR_BYTES[from] === 8) return operand;
    return { ...operand, high: isSigned(from) ? `(${operand.low}>>31)` : "0" };
  }
  const unused = 32 - 8 * size;
  const shiftBack = isSigned(to) ? ">>" : ">>>";
  const low = unused === 0 ? operand.low : w.bind(`${operand.low}<<${unused}${shiftBack}${unused}`);
  return { low, high: "0", taints: operand.taints };
}
