import { truncated } from "../checks/wide-arithmetic";
import { ErrorCode, setError } from "./errno";
import { fractionAndExponent, scaled } from "./floats";
import type { Invocation, LibraryFunction } from "./invocation";

function round(x: number): number {
  return Math.sign(x) * Math.round(Math.abs(x));
}

function roundToEven(x: number): number {
  return Math.abs(x % 1) === 0.5 ? 2 * round(x / 2) : round(x);
}

function isNegative(x: number): boolean {
  return x < 0 || Object.is(x, -0);
}

/** Either operand wins over a NaN. */
function choosing(choose: (x: number, y: number) => number): (x: number, y: number) => number {
  return (x, y) => (Number.isNaN(x) ? y : Number.isNaN(y) ? x : choose(x, y));
}

/** Each has twins for `float` and `long double`, with an `f` and an `l` after its name. */
const REAL: Readonly<Record<string, (x: number, y: number) => number>> = {
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  asin: Math.asin,
  acos: Math.acos,
  atan: Math.atan,
  sinh: Math.sinh,
  cosh: Math.cosh,
  tanh: Math.tanh,
  asinh: Math.asinh,
  acosh: Math.acosh,
  atanh: Math.atanh,
  exp: Math.exp,
  exp2: (x) => 2 ** x,
  expm1: Math.expm1,
  log: Math.log,
  log2: Math.log2,
  log10: Math.log10,
  log1p: Math.log1p,
  sqrt: Math.sqrt,
  cbrt: Math.cbrt,
  fabs: Math.abs,
  floor: Math.floor,
  ceil: Math.ceil,
  trunc: Math.trunc,
  round,
  rint: roundToEven,
  nearbyint: roundToEven,
  atan2: Math.atan2,
  pow: power,
  hypot: (x, y) =>
    Number.isSafeInteger(x * x + y * y) && x !== 0 ? Math.sqrt(x * x + y * y) : Math.hypot(x, y),
  fmod: (x, y) => x % y,
  remainder: (x, y) => x - y * roundToEven(x / y),
  fmin: choosing(Math.min),
  fmax: choosing(Math.max),
  fdim: (x, y) => Math.max(x - y, 0),
  copysign: (x, y) => (isNegative(x) === isNegative(y) ? x : -x),
};

/** Whole powers of whole numbers are rounded once, as glibc's are, since programs cut them to `int`. */
function power(x: number, y: number): number {
  if (x === 1 || (x === -1 && Math.abs(y) === Infinity)) return 1;
  const near = x ** y;
  const isWhole = Number.isInteger(x) && Number.isInteger(y) && y > 2 && y < 1024;
  return isWhole && Number.isFinite(near) ? Number(BigInt(x) ** BigInt(y)) : near;
}

function real(compute: (x: number, y: number) => number): LibraryFunction {
  return (call: Invocation) => {
    const x = call.float(0);
    const y = call.has(1) ? call.float(1) : 0;
    const result = compute(x, y);
    if (!Number.isFinite(result) && Number.isFinite(x) && Number.isFinite(y)) {
      setError(call, Number.isNaN(result) ? ErrorCode.domain : ErrorCode.range);
    }
    return result;
  };
}

export const MATH: Record<string, LibraryFunction> = {
  ...Object.fromEntries(
    Object.entries(REAL).flatMap(([name, compute]) =>
      [name, `${name}f`, `${name}l`].map((each) => [each, real(compute)]),
    ),
  ),
  lround: (call) => truncated(round(call.float(0)), false),
  llround: (call) => truncated(round(call.float(0)), false),
  lrint: (call) => truncated(roundToEven(call.float(0)), false),
  ldexp: (call) => scaled(call.float(0), call.int(1)),

  frexp(call) {
    const [fraction, exponent] = fractionAndExponent(call.float(0));
    call.putInteger(1, BigInt(exponent), 4);
    return fraction;
  },

  modf(call) {
    const x = call.float(0);
    call.put(1, new Uint8Array(Float64Array.of(Math.trunc(x)).buffer));
    return Math.abs(x) === Infinity ? 1 / x : x % 1;
  },

  isnan: (call) => Number(Number.isNaN(call.float(0))),
  isinf: (call) => (Math.abs(call.float(0)) === Infinity ? Math.sign(call.float(0)) : 0),
  isfinite: (call) => Number(Number.isFinite(call.float(0))),
  signbit: (call) => Number(isNegative(call.float(0))),
};
