#include <float.h>
#include <stdio.h>

float third = 1.0f / 3;
double table[] = {1, .5, 2e3, 0x1.8p1, -0.0};

static float halved(float x) { return x / 2; }
static double mixed(int a, float b, long c, double d) { return a + b * c - d; }

int main(void) {
  float f = 0.1f;
  double d = 0.1, zero = 0;
  long double wide = 1.5L;
  printf("%.17g %.17g %.17g %d %d\n", f, d, third, f == d, f == (float)d);
  for (int i = 0; i < 5; i++) printf("%g ", table[i]);
  for (int i = 0; i < 10; i++) f += 0.1, d += 0.1f;
  printf("%.9g %.17g %g %g\n", f, d, halved(5), mixed(1, 2.5, 1L << 40, 0.25));

  printf("%d %d %ld %u\n", (int)2.9, (int)-2.9, (long)1e18, (unsigned)4e9);
  unsigned long long most = -1;
  long odd = 16777217;
  printf("%.0f %.0f %llu\n", (double)most, (float)odd, (unsigned long long)(most / 1.5));
  int n = 7;
  n *= 1.5;
  n /= 0.5f;
  d = n / 8;
  d++;
  printf("%d %g %g %d %d\n", n, d, n / 8.0, (_Bool)0.1, !zero);

  double nan = zero / zero;
  printf("%f %f %d %d %d\n", 1 / zero, -1 / zero, nan == nan, nan < 1, nan ? 1 : 0);
  printf("%Lf %zu %zu %zu\n", wide * 2, sizeof wide, sizeof(f + 1), sizeof(f + 1.0));
  printf("%g %g %g %g %d\n", FLT_MAX, FLT_EPSILON, DBL_MIN, DBL_EPSILON, DBL_DIG);
  return 0;
}
