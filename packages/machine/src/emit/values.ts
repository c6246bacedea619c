import type { Place, Scalar, Value } from "@mazestep/compiler";
import { highHalf, lowHalf } from "../checks/wide-arithmetic";
import { emitArithmetic, emitCompare } from "./operators";
import { emitAddress, emitIndex, emitOffset, emitPlace } from "./places";
import { elementAt, isSigned, SCALAR_BYTES, wordAt } from "./scalars";
import type { Computed, Writer } from "./writer";

export function emitValue(w: Writer, value: Value): Computed {
  switch (value.kind) {
    case "constant": {
      const high = SCALAR_BYTES[value.scalar] === 8 ? highHalf(value.value) : 0;
      return { low: `(${lowHalf(value.value)})`, high: `(${high})`, taints: [] };
    }
    case "load":
      return emitLoad(w, value.scalar, value.place);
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

function emitLoad(w: Writer, scalar: Scalar, place: Place): Computed {
  const size = SCALAR_BYTES[scalar];
  const { address } = emitPlace(w, place, "read", size, size);
  if (w.target.isObserved) w.add(`read(${address},${size});`);
  const first = elementAt(scalar, address);
  const second = size === 8 ? wordAt(address, 4) : null;
  const test = w.bind(second ? `${first.shadow}|${second.shadow}` : first.shadow);
  return {
    low: w.bind(first.data),
    high: second ? w.bind(second.data) : "0",
    taints: [{ test, mention: place.mention }],
    source: address,
  };
}

function emitConversion(w: Writer, operand: Computed, from: Scalar, to: Scalar): Computed {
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
