import type { Scalar, Value } from "@mazestep/compiler";
import { highHalf, lowHalf } from "../checks/wide-arithmetic";
import { elementAt, inBytes, wordAt } from "./addresses";
import { emitToFloat, emitTruncation, floatConstant } from "./floats";
import { emitArithmetic, emitCompare } from "./operators";
import { emitAddress, emitIndex, emitOffset, emitPlace, emitRead, isPrivate } from "./places";
import { alignmentOf, isFloat, isSigned, isWide, SCALAR_BYTES } from "./scalars";
import type { Computed, Writer } from "./writer";

type Load = Extract<Value, { kind: "load" }>;

export function emitValue(w: Writer, value: Value): Computed {
  const computed = emitComputation(w, value);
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
      const pointer = emitValue(w, value.pointer);
      const index = emitIndex(w, value.index);
      const low = emitOffset(w, `${pointer.low}+${index.low}*(${value.stride})`);
      return { ...pointer, low, taints: [...pointer.taints, ...index.taints] };
    }
    case "distance": {
      const left = emitValue(w, value.left);
      const right = emitValue(w, value.right);
      const low = w.bind(`(${left.low}-${right.low})/${value.stride}|0`);
      return { low, high: `(${low}>>31)`, taints: [...left.taints, ...right.taints] };
    }
  }
}

function emitLoad(w: Writer, { scalar, place, isTrusted }: Load): Computed {
  const size = SCALAR_BYTES[scalar];
  const { address } = emitPlace(w, place, "read", size, alignmentOf(scalar));
  emitRead(w, place, address, size);
  const first = elementAt(scalar, address);
  const second = size >= 8 ? wordAt(address, 4) : null;
  const shadow = second ? `${first.shadow}|${second.shadow}` : first.shadow;
  const isDoubted = !isTrusted && w.target.doubts.isDoubted(place);
  const bind = (text: string): string => (isPrivate(place) ? w.recall(text) : w.bind(text));
  return {
    low: bind(first.data),
    high: second && isWide(scalar) ? bind(second.data) : "0",
    taints: isDoubted ? [{ test: bind(shadow), mention: place.mention }] : [],
    source: inBytes(address),
    isNegativeNan: isFloat(scalar) ? `(${wordAt(address, size - 4).data}<0)` : undefined,
  };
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
