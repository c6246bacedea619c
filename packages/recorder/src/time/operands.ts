import type { Scalar } from "@mazestep/compiler";
import type { Decision } from "./moment";
import { floatText } from "../values/float-text";
import type { Reader } from "../values/reader";
import { targetOf } from "../values/summary";

const FLOAT_BYTES: Partial<Record<Scalar, number>> = { f32: 4, f64: 8, f80: 16 };

/** The two sides of a decision, as C would write them: `10`, `2.5`, `&path`. */
export function operandsOf(reader: Reader, { compare, left, right }: Decision): [string, string] {
  const { scalar } = compare.left;
  function text(value: bigint): string {
    if (scalar === "pointer") {
      const target = targetOf(reader, { kind: "void" }, value);
      return target ? `&${target.name}${target.path}` : "NULL";
    }
    const size = FLOAT_BYTES[scalar];
    return size ? floatText(value, size) : String(value);
  }
  return [text(left), text(right)];
}
