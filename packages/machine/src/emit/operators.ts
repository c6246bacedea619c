import type { Comparison, Operator } from "@mazestep/compiler";
import type { LongOperation } from "../checks/wide-arithmetic";
import type { Compare } from "../listeners";
import { asNumber, emitFloatArithmetic } from "./floats";
import { GREATEST_INT, isFloat, isSigned, LEAST_INT, SCALAR_BYTES } from "./scalars";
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
      w.endIf(`(${right.low}|${right.high})===0`, `divisionByZero(${id})`);
  }
  if (SCALAR_BYTES[node.scalar] === 8) return { ...emitWide(w, node, id, left, right), taints };
  return { low: emitNarrow(w, node, id, left.low, right.low), high: "0", taints };
}

function hasPositiveConstant({ right }: Calculation): boolean {
  return right.kind === "constant" && right.value > 0n;
}

function emitOverflowCheck(w: Writer, id: number, test: string): void {
  w.guard("overflow", [test], `overflow(${id});`);
}

function overflowTest(
  { operator, right }: Calculation,
  a: string,
  b: string,
  result: string,
): string {
  if (operator === "*" || right.kind !== "constant") return `${result}!==${a}${operator}${b}`;
  const change = Number(operator === "+" ? right.value : -right.value);
  return change > 0 ? `${a}>${GREATEST_INT - change}` : `${a}<${LEAST_INT - change}`;
}

function emitNarrow(w: Writer, node: Calculation, id: number, a: string, b: string): string {
  const { operator, scalar } = node;
  const signed = isSigned(scalar);
  switch (operator) {
    case "+":
    case "-":
    case "*": {
      const result = w.bind(operator === "*" ? `Math.imul(${a},${b})` : `${a}${operator}${b}|0`);
      if (signed) emitOverflowCheck(w, id, overflowTest(node, a, b, result));
      return result;
    }
    case "/":
    case "%":
      if (!signed) return w.bind(`(${a}>>>0)${operator}(${b}>>>0)|0`);
      if (!hasPositiveConstant(node)) emitOverflowCheck(w, id, `${b}===-1&&${a}===${LEAST_INT}`);
      return w.bind(`${a}${operator}${b}|0`);
    case ">>":
      return w.bind(signed ? `${a}>>${b}` : `${a}>>>${b}|0`);
    default:
      return w.bind(`${a}${operator}${b}`);
  }
}

/** For signed operands, and for unsigned ones. */
const LONG_NAMES: Partial<Record<Operator, readonly [LongOperation, LongOperation]>> = {
  "*": ["longProduct", "longProduct"],
  "/": ["longQuotient", "unsignedQuotient"],
  "%": ["longRemainder", "unsignedRemainder"],
  "<<": ["longShiftLeft", "longShiftLeft"],
  ">>": ["longShiftRight", "unsignedShiftRight"],
};

/** A product that is less than this as a `double` fits a long, however that was rounded. */
const SAFE_PRODUCT = 9e18;

function emitLongOperation(
  w: Writer,
  node: Calculation,
  id: number,
  a: Halves,
  b: Halves,
  name: LongOperation,
): Halves {
  const operands = `${a.low},${a.high},${b.low},${b.high}`;
  let result = `${name}(${operands})`;
  if (name === "longQuotient" && !hasPositiveConstant(node)) {
    const isNegation = w.bind(`(${b.low}&${b.high})===-1`);
    emitOverflowCheck(w, id, `${isNegation}&&${a.low}===0&&${a.high}===${LEAST_INT}`);
    // WebAssembly traps on the least long over -1.
    result = `${isNegation}?longProduct(${operands}):${result}`;
  } else if (node.operator === "*" && isSigned(node.scalar) && !(isExtended(a) && isExtended(b))) {
    const roughly = `Math.abs((${asNumber(a, "i64")})*(${asNumber(b, "i64")}))`;
    w.guard("overflow", [`${roughly}>${SAFE_PRODUCT}`], `checkProduct(${id},${operands});`);
  }
  const whole = w.bind(result, "whole");
  return { low: w.bind(`${whole}|0`), high: w.bind(`highOf(${whole})`) };
}

function emitWide(w: Writer, node: Calculation, id: number, a: Halves, b: Halves): Halves {
  const { operator, scalar } = node;
  const name = LONG_NAMES[operator]?.[isSigned(scalar) ? 0 : 1];
  if (name) return emitLongOperation(w, node, id, a, b, name);
  if (operator !== "+" && operator !== "-")
    return { low: w.bind(a.low + operator + b.low), high: w.bind(a.high + operator + b.high) };
  const low = w.bind(`${a.low}${operator}${b.low}|0`);
  const carries = operator === "+" ? `${low}>>>0<${a.low}>>>0` : `${a.low}>>>0<${b.low}>>>0`;
  const high = w.bind(`${a.high}${operator}${b.high}${operator}(${carries}?1:0)|0`);
  if (isSigned(scalar)) {
    const other = operator === "+" ? high : a.high;
    emitOverflowCheck(w, id, `((${a.high}^${high})&(${b.high}^${other}))<0`);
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
