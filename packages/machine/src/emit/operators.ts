import type { Comparison, Operator } from "@mazestep/compiler";
import type { Compare } from "../listeners";
import { Register } from "../memory/registers";
import { emitFloatArithmetic } from "./floats";
import { isFloat, isSigned, SCALAR_BYTES } from "./scalars";
import type { Calculation, Computed, Writer } from "./writer";

type Halves = Pick<Computed, "low" | "high">;

/** Whether a long is known to be an `int`, widened. */
export function isExtended({ low, high }: Halves): boolean {
  return high === `(${low}>>31)` || (high === "(0)" && /^\(\d+\)$/.test(low));
}

export function emitArithmetic(
  w: Writer,
  node: Calculation,
  left: Computed,
  right: Computed,
): Computed {
  if (isFloat(node.scalar)) return emitFloatArithmetic(w, node, left, right);
  const taints = [...left.taints, ...right.taints];
  const id = w.target.references.calculations.numberOf(node);
  if (node.operator === "/" || node.operator === "%") {
    w.requireInitialised(right);
    if (!hasPositiveConstant(node))
      w.add(`if((${right.low}|${right.high})===0)divisionByZero(${id});`);
  }
  if (SCALAR_BYTES[node.scalar] === 8) return { ...emitWide(w, node, id, left, right), taints };
  return { low: emitNarrow(w, node, id, left.low, right.low), high: "0", taints };
}

function hasPositiveConstant({ right }: Calculation): boolean {
  return right.kind === "constant" && right.value > 0n;
}

function emitNarrow(w: Writer, node: Calculation, id: number, a: string, b: string): string {
  const { operator, scalar } = node;
  const signed = isSigned(scalar);
  switch (operator) {
    case "+":
    case "-":
    case "*": {
      const result = w.bind(operator === "*" ? `Math.imul(${a},${b})` : `${a}${operator}${b}|0`);
      if (signed) w.add(`if(${result}!==${a}${operator}${b})overflow(${id});`);
      return result;
    }
    case "/":
    case "%":
      if (!signed) return w.bind(`(${a}>>>0)${operator}(${b}>>>0)|0`);
      if (!hasPositiveConstant(node)) w.add(`if(${b}===-1&&${a}===-0x80000000)overflow(${id});`);
      return w.bind(`${a}${operator}${b}|0`);
    case ">>":
      return w.bind(signed ? `${a}>>${b}` : `${a}>>>${b}|0`);
    default:
      return w.bind(`${a}${operator}${b}`);
  }
}

const WIDE_HELPERS: Partial<Record<Operator, string>> = {
  "*": "wideProduct",
  "/": "wideQuotient",
  "%": "wideRemainder",
};

function emitWide(
  w: Writer,
  { operator, scalar }: Calculation,
  id: number,
  a: Halves,
  b: Halves,
): Halves {
  if (operator === "&" || operator === "|" || operator === "^") {
    return { low: w.bind(a.low + operator + b.low), high: w.bind(a.high + operator + b.high) };
  }
  if (operator !== "+" && operator !== "-") {
    const helper = WIDE_HELPERS[operator] ?? "wide";
    const low = w.bind(`${helper}(${id},${a.low},${a.high},${b.low},${b.high})`);
    return { low, high: w.bind(`registers[${Register.high}]`) };
  }
  const low = w.bind(`${a.low}${operator}${b.low}|0`);
  const carries = operator === "+" ? `${low}>>>0<${a.low}>>>0` : `${a.low}>>>0<${b.low}>>>0`;
  const high = w.bind(`${a.high}${operator}${b.high}${operator}(${carries}?1:0)|0`);
  if (isSigned(scalar)) {
    const other = operator === "+" ? high : a.high;
    w.add(`if(((${a.high}^${high})&(${b.high}^${other}))<0)overflow(${id});`);
  }
  return { low, high };
}

export function emitCompare(w: Writer, node: Compare, left: Computed, right: Computed): Computed {
  const truth = w.bind(comparison(node, left, right));
  const low = `(${truth}?1:0)`;
  if (w.target.isObserved && !w.code.isHidden) {
    const id = w.target.references.compares.numberOf(node);
    w.add(`compared(${id},${left.low},${left.high},${right.low},${right.high},${low});`);
  }
  return { low, high: "0", truth, taints: [...left.taints, ...right.taints] };
}

function comparison({ operator, left: { scalar } }: Compare, a: Halves, b: Halves): string {
  if (scalar === "f80") return `orderExtended(${a.low},${b.low})${operator}0`;
  // Pointers compare by address alone, as they do in hardware.
  const isWide = (scalar === "i64" || scalar === "u64") && !(isExtended(a) && isExtended(b));
  if (operator === "==") return `${a.low}===${b.low}${isWide ? `&&${a.high}===${b.high}` : ""}`;
  if (operator === "!=") return `${a.low}!==${b.low}${isWide ? `||${a.high}!==${b.high}` : ""}`;
  const signed = isSigned(scalar) || isFloat(scalar);
  if (!isWide) return ordering(operator, a.low, b.low, signed);
  const byLow = ordering(operator, a.low, b.low, false);
  return `(${a.high}===${b.high}?${byLow}:${ordering(operator, a.high, b.high, signed)})`;
}

function ordering(operator: Comparison, a: string, b: string, signed: boolean): string {
  return signed ? `${a}${operator}${b}` : `(${a}>>>0)${operator}(${b}>>>0)`;
}
