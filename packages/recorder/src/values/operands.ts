import { floatOfBits, type CType } from "@mazestep/compiler";
import type { Decision } from "../time/moment";
import type { Reader } from "./reader";
import { floatText, summariseScalar } from "./summary";

const ANY_POINTER: CType = { kind: "pointer", target: { kind: "void" } };

/** The two sides of a decision, as C would write them: `10`, `2.5`, `&path`. */
export function operandsOf(reader: Reader, { compare, left, right }: Decision): [string, string] {
  const { scalar } = compare.left;
  function text(value: bigint): string {
    if (scalar === "pointer") return summariseScalar(reader, ANY_POINTER, value).replace("→ ", "&");
    if (scalar !== "f32" && scalar !== "f64") return String(value);
    const size = scalar === "f32" ? 4 : 8;
    return floatText(floatOfBits(value, size), size);
  }
  return [text(left), text(right)];
}
