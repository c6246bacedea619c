import {
  bitsOfReal,
  numberOfReal,
  realOfBits,
  realOfNumber,
  reals,
  type Real,
} from "@mazestep/compiler";
import { truncated, truncatedReal } from "../checks/wide-arithmetic";
import { floatToBytes } from "../io/bytes";
import { Work } from "../memory/work";
import { ErrorCode, setError } from "./errno";
import { FOR_ANY, FOR_FINITE } from "./extended-math";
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

/** glibc's functions give a negative NaN for an argument outside their domain, but for these. */
const POSITIVE_NAN = /^(?:(?:asin|acos|log10)[fl]?|log2?l)$/;

function nanOf(call: Invocation, name: string): Real {
  const [x, y] = [call.real(0), call.real(call.has(1) ? 1 : 0)];
  if (name === "fabs" || name === "copysign") return FOR_ANY[name](x, y);
  return [x, y].find(({ kind }) => kind === "nan") ?? reals.nan(!POSITIVE_NAN.test(call.name));
}

/** For `float` and `double`. */
function quickly(name: string): LibraryFunction {
  const compute = REAL[name];
  return (call) => {
    const x = call.float(0);
    const y = call.has(1) ? call.float(1) : 0;
    const result = compute(x, y);
    if (Number.isFinite(result)) return result;
    const isNan = Number.isNaN(result);
    if (Number.isFinite(x) && Number.isFinite(y))
      setError(call, isNan ? ErrorCode.domain : ErrorCode.range);
    return isNan ? nanOf(call, name) : result;
  };
}

/** For `long double`. */
function precisely(name: string): LibraryFunction {
  return (call) => {
    const [x, y] = [call.real(0), call.has(1) ? call.real(1) : reals.whole(0n)];
    const areFinite = x.kind === "finite" && y.kind === "finite";
    const compute = FOR_ANY[name] ?? (areFinite ? FOR_FINITE[name] : null);
    if (name in FOR_FINITE) call.state.memory.spend(Work.series);
    const exact = compute?.(x, y) ?? realOfNumber(REAL[name](numberOfReal(x), numberOfReal(y)));
    const result = realOfBits(bitsOfReal(exact, 16), 16);
    const isNan = result.kind === "nan";
    if (areFinite && result.kind !== "finite")
      setError(call, isNan ? ErrorCode.domain : ErrorCode.range);
    return isNan ? nanOf(call, name) : result;
  };
}

/** All of math.h for the float of one size. */
function functionsFor(size: number): Record<string, LibraryFunction> {
  const isLong = size === 16;
  const toLong = (name: string): LibraryFunction =>
    isLong
      ? (call) => truncatedReal(FOR_ANY[name](call.real(0), call.real(0)), false)
      : (call) => truncated(REAL[name](call.float(0), 0), false);
  return {
    ...Object.fromEntries(
      Object.keys(REAL).map((name) => [name, (isLong ? precisely : quickly)(name)]),
    ),
    lround: toLong("round"),
    llround: toLong("round"),
    lrint: toLong("rint"),
    llrint: toLong("rint"),
    ldexp: (call) => reals.scaled(call.real(0), call.int(1)),

    frexp(call) {
      const x = call.real(0);
      const exponent = x.mantissa === 0n ? 0 : reals.magnitude(x);
      call.putInteger(1, BigInt(exponent), 4);
      return reals.scaled(x, -exponent);
    },

    modf(call) {
      const x = call.real(0);
      const whole = reals.rounded(x, "toward-zero");
      call.put(1, floatToBytes(bitsOfReal(whole, size), size));
      const fraction = x.kind === "infinite" ? reals.whole(0n) : reals.difference(x, whole);
      return reals.withSign(fraction, x.isNegative);
    },

    isnan: (call) => Number(call.real(0).kind === "nan"),
    isfinite: (call) => Number(call.real(0).kind === "finite"),
    signbit: (call) => Number(call.real(0).isNegative),

    isinf(call) {
      const { kind, isNegative } = call.real(0);
      return kind !== "infinite" ? 0 : isNegative ? -1 : 1;
    },
  };
}

/** Each function has twins for `float` and `long double`, with an `f` and an `l` after its name. */
export const MATH: Record<string, LibraryFunction> = Object.fromEntries(
  Object.entries({ "": 8, f: 4, l: 16 }).flatMap(([suffix, size]) =>
    Object.entries(functionsFor(size)).map(([name, perform]) => [name + suffix, perform]),
  ),
);
