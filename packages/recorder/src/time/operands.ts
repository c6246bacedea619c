import type { CType, Scalar } from "@mazestep/compiler";
import type { Decision } from "./moment";
import { floatText } from "../values/float-text";
import type { Reader } from "../values/reader";
import { summariseScalar } from "../values/summary";

const ANY_POINTER: CType = { kind: "pointer", target: { kind: "void" } };

const FLOAT_BYTES: Partial<Record<Scalar, number>> = { f32: 4, f64: 8, f80: 16 };

/** The two sides of a decision, as C would write them: `10`, `2.5`, `&path`. */
export function operandsOf(reader: Reader, { compare, left, right }: Decision): [string, string] {
  const { scalar } = compare.left;
  function text(value: bigint): string {
    if (scalar === "pointer") return summariseScalar(reader, ANY_POINTER, value).replace("→ ", "&");
    const size = FLOAT_BYTES[scalar];
    return size ? floatText(value, size) : String(value);
  }
  return [text(left), text(right)];
}
