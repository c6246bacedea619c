import type { Operator } from "@mazestep/compiler";

export function fromHalves(low: number, high: number, signed: boolean): bigint {
  return (BigInt(signed ? high : high >>> 0) << 32n) | BigInt(low >>> 0);
}

export function lowHalf(value: bigint): number {
  return Number(BigInt.asIntN(32, value));
}

export function highHalf(value: bigint): number {
  return lowHalf(value >> 32n);
}

/** As on x86-64, a float that does not fit gives the least long. */
export function truncated(value: number, isUnsigned: boolean): bigint {
  const fits = value >= -(2 ** 63) && value < (isUnsigned ? 2 ** 64 : 2 ** 63);
  return fits ? BigInt(Math.trunc(value)) : -(2n ** 63n);
}

/** The exact result of those 64-bit operations that generated code does not do on halves. */
export function exactResult(operator: Operator, left: bigint, right: bigint): bigint {
  switch (operator) {
    case "*":
      return left * right;
    case "/":
      return left / right;
    case "%":
      return left % right;
    case "<<":
      return BigInt.asIntN(64, left << (right & 63n));
    case ">>":
      return left >> (right & 63n);
    default:
      throw new Error(`${operator} is done in generated code`);
  }
}

/** The same for small non-negative operands, without bigints. NaN where that is not exact. */
export function quickResult(operator: Operator, left: number, right: number): number {
  if (operator === "/") return Math.floor(left / right);
  if (operator === "%") return left % right;
  return operator === "*" && left * right <= Number.MAX_SAFE_INTEGER ? left * right : NaN;
}
