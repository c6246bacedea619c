#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static double mean(double sum, int count) { return sum / count; }
static void show(double a, float b) { printf("%f %g\n", a, b); }

int main(void) {
  double zero = 0, minus = -4, made = zero / zero, given = NAN;
  float narrow = made;
  long double wide = made;
  printf("%f %f %f %F %5.1e %+g\n", made, given, -made, -given, made + 1, 2 * given);
  printf("%f %f %Lf %Lf %f\n", narrow, -narrow, wide, -wide, (double)(wide * 2));
  printf("%f %f %f %f\n", mean(0, 0), 0.0 / 0.0, INFINITY - 1 / zero, fabs(made));
  printf("%f %f %f %f %f\n", sqrt(minus), log(minus), log10(minus), acos(minus), pow(minus, 0.5));
  printf("%f %Lf %Lf %f %f\n", sqrtf(minus), sqrtl(minus), logl(minus), sin(given), sin(made));
  printf("%f %f %d %d\n", atof("nan"), atof("-nan"), !!signbit(made), !!signbit(given));
  show(mean(0, 0), given);
  show(given, mean(0, 0));
  return 0;
}
