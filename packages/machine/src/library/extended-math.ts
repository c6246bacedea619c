// math.h for `long double`, which is beyond JavaScript's Math. Each result has spare bits, so it is
// right once it has been rounded.
import { numberOfReal, reals, type Real } from "@mazestep/compiler";

const { absolute, difference, isZero, negated, order, product, quotient } = reals;
const { rounded, scaled, squareRoot, sum, whole, withSign } = reals;

export type RealFunction = (x: Real, y: Real) => Real;

const [ZERO, ONE] = [whole(0n), whole(1n)];
const FRACTION = BigInt(reals.PRECISION);

/** Two to this power is beyond every float, and so is its inverse. */
const MOST_TWOS = 17_000;

/** A larger power of a 64-bit mantissa is never halfway between two floats, so it need not be exact. */
const MOST_EXACT_POWER = 64n;

const integer = (value: number): Real => whole(BigInt(value));
const square = (x: Real): Real => product(x, x);
const hypot: RealFunction = (x, y) => squareRoot(sum(square(x), square(y)));

function once(compute: () => Real): () => Real {
  let value: Real | undefined;
  return () => (value ??= compute());
}

/** `first × (1 + t₁ + t₂ + …)`, where each term is the one before times `x` times `ratio(n)`. */
function series(first: Real, x: Real, ratio: (n: number) => [number, number]): Real {
  const factor = reals.integerOf(scaled(x, reals.PRECISION));
  let total = 0n;
  for (let n = 1, term = 1n << FRACTION; term !== 0n; n++) {
    total += term;
    const [above, below] = ratio(n);
    term = (((term * factor) >> FRACTION) * BigInt(above)) / BigInt(below);
  }
  return product(first, scaled(whole(total), -reals.PRECISION));
}

const inverseTangentRatio = (n: number): [number, number] => [2 * n - 1, 2 * n + 1];
const smallAtanh = (x: Real): Real => series(x, square(x), inverseTangentRatio);
const smallAtan = (x: Real): Real => series(x, negated(square(x)), inverseTangentRatio);

const ln2 = once(() => scaled(smallAtanh(quotient(ONE, integer(3))), 1));
const ln10 = once(() => log(integer(10)));
const pi = once(() => scaled(atan(ONE), 2));

function exp(x: Real): Real {
  const twos = Math.round(numberOfReal(x) / Math.LN2);
  if (Math.abs(twos) > MOST_TWOS) return scaled(ONE, Math.sign(twos) * MOST_TWOS);
  const rest = difference(x, product(integer(twos), ln2()));
  return scaled(
    sum(
      ONE,
      series(rest, rest, (n) => [1, n + 1]),
    ),
    twos,
  );
}

function log(x: Real): Real {
  if (isZero(x)) return reals.infinite(true);
  if (x.kind !== "finite" || x.isNegative) return x.isNegative ? reals.INVALID : x;
  // This leaves between ⅔ and 1⅓, so a value near 1 keeps all its digits.
  const twos = reals.magnitude(product(x, integer(3))) - 2;
  const rest = scaled(x, -twos);
  const half = smallAtanh(quotient(difference(rest, ONE), sum(rest, ONE)));
  return sum(scaled(half, 1), product(integer(twos), ln2()));
}

/** Beyond about 10³⁰, π has too few digits here to say where in its turn an angle is. */
function sin(x: Real): Real {
  const rest = remainder(x, scaled(pi(), 1));
  // Near π the series would be the small difference of large terms.
  const near = remainder(x, pi());
  const angle = withSign(near, rest.isNegative);
  return series(angle, negated(square(angle)), (n) => [1, 2 * n * (2 * n + 1)]);
}

const cos = (x: Real): Real => sin(sum(x, scaled(pi(), -1)));

function atan(x: Real): Real {
  if (x.kind === "nan") return x;
  if (x.kind === "infinite") return withSign(scaled(pi(), -1), x.isNegative);
  const ofHalfAngle = (tangent: Real): Real => quotient(tangent, sum(ONE, hypot(tangent, ONE)));
  return scaled(smallAtan(ofHalfAngle(ofHalfAngle(x))), 2);
}

function atan2(y: Real, x: Real): Real {
  if (x.kind === "nan") return x;
  const slope = x.kind === "infinite" && y.kind === "infinite" ? ONE : absolute(quotient(y, x));
  const acute = isZero(y) ? ZERO : atan(slope);
  return withSign(x.isNegative ? difference(pi(), acute) : acute, y.isNegative);
}

function isOdd(x: Real): boolean {
  return (reals.integerOf(x) & 1n) === 1n;
}

function pow(x: Real, y: Real): Real {
  const isWhole = order(y, rounded(y, "toward-zero")) === 0;
  if (x.isNegative && !isWhole && !isZero(x)) return reals.INVALID;
  const times = reals.integerOf(y);
  const size =
    isWhole && times >= 0n && times <= MOST_EXACT_POWER
      ? reals.finite(false, x.mantissa ** times, x.exponent * Number(times))
      : exp(product(y, log(absolute(x))));
  return withSign(size, x.isNegative && isWhole && isOdd(y));
}

/** What is left of `x` once `y` is taken away as often as it fits, or the nearest number of times. */
function leftOver(isNearest: boolean): RealFunction {
  return (x, y) => {
    if (x.kind !== "finite" || y.kind === "nan" || isZero(y)) return reals.INVALID;
    if (y.kind === "infinite") return x;
    const unit = Math.min(x.exponent, y.exponent);
    const [a, b] = [x, y].map((each) => reals.inUnits(each, unit, "toward-zero"));
    const rest = a % b;
    const goesOver = isNearest && 2n * rest + ((a / b) & 1n) > b;
    return reals.finite(x.isNegative !== goesOver, goesOver ? b - rest : rest, unit);
  };
}

const remainder = leftOver(true);

/** The side next to an angle whose sine is `x`. */
const adjacent = (x: Real): Real => squareRoot(difference(ONE, square(x)));

/** For a function that turns with the sign of its argument. */
const odd =
  (compute: (x: Real) => Real): RealFunction =>
  (x) =>
    withSign(compute(absolute(x)), x.isNegative);

const expOfTwice = (x: Real): Real => square(exp(x));

/** These take any arguments. */
export const FOR_ANY: Readonly<Record<string, RealFunction>> = {
  sqrt: squareRoot,
  fabs: absolute,
  floor: (x) => rounded(x, "down"),
  ceil: (x) => rounded(x, "up"),
  trunc: (x) => rounded(x, "toward-zero"),
  round: (x) => rounded(x, "half-away"),
  rint: (x) => rounded(x, "half-even"),
  nearbyint: (x) => rounded(x, "half-even"),
  fmod: leftOver(false),
  remainder,
  fmin: (x, y) => (x.kind === "nan" || order(y, x) < 0 ? y : x),
  fmax: (x, y) => (x.kind === "nan" || order(y, x) > 0 ? y : x),
  fdim: (x, y) => (order(x, y) <= 0 ? ZERO : difference(x, y)),
  copysign: (x, y) => withSign(x, y.isNegative),
  atan,
  atan2,
};

/** These take finite arguments. */
export const FOR_FINITE: Readonly<Record<string, RealFunction>> = {
  sin,
  cos,
  tan: (x) => quotient(sin(x), cos(x)),
  asin: (x) => atan2(x, adjacent(x)),
  acos: (x) => atan2(adjacent(x), x),
  sinh: odd((x) => quotient(difference(expOfTwice(x), ONE), scaled(exp(x), 1))),
  cosh: (x) => quotient(sum(expOfTwice(x), ONE), scaled(exp(x), 1)),
  tanh: odd((x) => quotient(difference(expOfTwice(x), ONE), sum(expOfTwice(x), ONE))),
  asinh: odd((x) => log(sum(sum(ONE, x), quotient(square(x), sum(ONE, hypot(x, ONE)))))),
  acosh: (x) =>
    x.isNegative ? reals.INVALID : log(sum(x, squareRoot(difference(square(x), ONE)))),
  atanh: odd((x) => scaled(log(sum(ONE, quotient(scaled(x, 1), difference(ONE, x)))), -1)),
  exp,
  exp2: (x) => exp(product(x, ln2())),
  expm1: (x) => (isZero(x) ? x : difference(exp(x), ONE)),
  log,
  log2: (x) => quotient(log(x), ln2()),
  log10: (x) => quotient(log(x), ln10()),
  log1p: (x) => (isZero(x) ? x : log(sum(ONE, x))),
  cbrt: odd((x) => (isZero(x) ? x : exp(quotient(log(x), integer(3))))),
  pow,
  hypot,
};
