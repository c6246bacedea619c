import type { CType, Frame, Reader } from "@mazestep/recorder";
import type { Place, Value } from "../../shapes/code";
import { integerIn } from "../../shapes/ways";

/** What a plain integer expression comes to now, even one that `&&` has skipped. Else null. */
export function valueOf(reader: Reader, frame: Frame, value: Value): number | null {
  switch (value.kind) {
    case "constant":
      return Number(value.value);
    case "convert":
      return valueOf(reader, frame, value.operand);
    case "arithmetic": {
      const [left, right] = [value.left, value.right].map((each) => valueOf(reader, frame, each));
      if (left === null || right === null) return null;
      const { operator } = value;
      if (operator === "+" || operator === "-")
        return operator === "+" ? left + right : left - right;
      if (operator === "*") return left * right;
      if (right === 0) return null;
      return operator === "/" ? Math.trunc(left / right) : operator === "%" ? left % right : null;
    }
    case "load": {
      const address = addressOf(reader, frame, value.place);
      if (address === null || value.scalar.startsWith("f")) return null;
      if (value.scalar !== "pointer")
        return integerIn(reader, { type: typeOf(value.scalar), address });
      const target = reader.follow(address);
      return target.size > 0 ? target.address : null;
    }
    case "address":
      return addressOf(reader, frame, value.place);
    case "advance": {
      const [start, index] = [value.pointer, value.index].map((each) =>
        valueOf(reader, frame, each),
      );
      return start === null || index === null ? null : start + index * value.stride;
    }
    default:
      return null;
  }
}

function typeOf(scalar: string): CType {
  const size = (Number(scalar.slice(1)) / 8) as 1 | 2 | 4 | 8;
  return { kind: "integer", name: scalar, size, signed: scalar.startsWith("i") };
}

function addressOf(
  reader: Reader,
  frame: Frame,
  { root, offset, subscripts }: Place,
): number | null {
  if (root.kind === "returned") return null;
  let address =
    root.kind === "variable"
      ? reader.addressOf(frame, root.variable)
      : valueOf(reader, frame, root.pointer);
  for (const { index, length, stride, varying } of subscripts) {
    const at = valueOf(reader, frame, index);
    if (address === null || at === null || varying || at < 0 || at >= length) return null;
    address += at * stride;
  }
  return address === null ? null : address + offset;
}
