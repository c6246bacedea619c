#include <math.h>
#include <stdio.h>

int main(void) {
  double (*ofOne[])(double) = {sin,  cos,   tan,  atan, sinh,  cosh, tanh,  asinh, exp,
                               exp2, expm1, cbrt, fabs, floor, ceil, trunc, round, rint};
  double (*ofFraction[])(double) = {asin, acos, atanh, log, log2, log10, log1p, sqrt};
  double (*ofTwo[])(double, double) = {atan2, pow, hypot, fmod, remainder, fmin, fmax, fdim, copysign};
  for (int i = 0; i < 18; i++) printf("%.12g %.12g %.12g\n", ofOne[i](2.5), ofOne[i](-0.5), ofOne[i](0));
  for (int i = 0; i < 8; i++) printf("%.12g %g\n", ofFraction[i](0.3), ofFraction[i](0));
  for (int i = 0; i < 9; i++) printf("%.12g %.12g\n", ofTwo[i](7.5, 2), ofTwo[i](-7, -2));

  // Students cast these to int, so they must be exact.
  for (int base = 2; base <= 10; base++)
    for (int n = 0; n <= 15; n++) printf("%ld ", (long)pow(base, n));
  for (int n = 1; n < 1e9; n *= 10) printf("%d %d ", (int)log10(n), (int)log2(n));
  for (int n = 1; n < 30; n++) printf("%d %d ", (int)log2(1 << n), (int)hypot(3 * n, 4 * n));

  int exponent;
  double whole, fraction = modf(-3.25, &whole), mantissa = frexp(48, &exponent);
  printf("\n%g %g %g %d %g\n", whole, fraction, mantissa, exponent, ldexp(3, 4));
  printf("%ld %lld %ld %.9g %.9g\n", lround(-2.5), llround(2.5), lrint(2.5), sqrtf(2), powf(1.1f, 3));
  printf("%d %d %d %d\n", !!isnan(sqrt(whole)), !!isinf(HUGE_VAL), !!isfinite(1.0), !!signbit(-0.0));
  printf("%.15f %.15f %.15f %g\n", M_PI, M_E, M_SQRT2, pow(1, NAN));
  return 0;
}
