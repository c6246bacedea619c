#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Sample {
  char tag;
  long double value;
};

static long double third = 1.0L / 3, table[] = {0.1L, -1e4000L, 0x1.8p-16400L};

static long double factorial(int n) { return n ? n * factorial(n - 1) : 1; }

static long double total(int count, ...) {
  va_list list;
  va_start(list, count);
  long double sum = 0;
  while (count-- > 0) sum += va_arg(list, long double);
  va_end(list);
  return sum;
}

static void say(const char *format, ...) {
  va_list list;
  va_start(list, format);
  vprintf(format, list);
  va_end(list);
}

int main(void) {
  printf("%.0Lf %Lg %Lg\n", factorial(25), factorial(200), factorial(2000));
  printf("%.25Lf %.25Le %Lg %Lg\n", third, table[0], table[1], table[2]);
  printf("%La %.0La %.1LA %La %La\n", 1.0L, 15.9L, 15.99L, table[2], -0.0L);
  printf("[%+12.3Lf] [%-12.3Le] [%012Lg] [%#LG] [%llf]\n", third, third, -third, 1e-10L, third);
  printf("%Lg %Lg %Lg %d %d\n", LDBL_MAX, LDBL_MIN, LDBL_EPSILON, LDBL_DIG, LDBL_MANT_DIG);
  printf("%d %d %d %d\n", LDBL_MAX_10_EXP, LDBL_MIN_10_EXP, DBL_MIN_10_EXP, FLT_MIN_EXP);
  say("%d %.20Lf %lld %s\n", 1, total(3, third, 1e-19L, 2.0L), 2LL, "end");

  long double epsilon = 1, big = 18446744073709551615ULL, nearly = 3 - 0x1p-62L;
  while (1 + epsilon / 2 > 1) epsilon /= 2;
  printf("%d %llu %d %f\n", epsilon == LDBL_EPSILON, (unsigned long long)big, (int)nearly, (double)nearly);
  big--;
  printf("%.0Lf %f %d\n", big, (double)table[1], !table[2]);

  struct Sample *samples = malloc(2 * sizeof *samples);
  samples[0] = (struct Sample){'a', third};
  samples[1] = samples[0];
  samples[1].value *= 3;
  unsigned char bytes[10];
  memcpy(bytes, &samples[0].value, sizeof bytes);
  printf("%Lf %x %x %x\n", samples[1].value, bytes[0], bytes[7], bytes[9]);
  free(samples);

  long double a, b;
  sscanf("0.1 -2.5e-4940", "%Lf %Lg", &a, &b);
  printf("%d %Lg %.21Lg\n", a == 0.1L, b, strtold("3.14159265358979323846", NULL));
  a = strtold("1e5000", NULL);
  printf("%Lf %d\n", a, errno == ERANGE);

  int exponent;
  a = frexpl(table[1], &exponent);
  printf("%La %d %La", a, exponent, ldexpl(a, 9000));
  a = modfl(-nearly, &b);
  printf(" %La %Lf %lld\n", a, b, llroundl(4611686018427387904.5L));
  printf("%d %d %d %d\n", !!isinf(table[1]), !!isfinite(LDBL_MAX), !!isnan(a), !!signbit(-table[2]));
  printf("%.0Lf %.0Lf %.19Lf %.19Lf\n", powl(3, 40), powl(2, 200), acosl(-1), sqrtl(2));
  printf("%Lg %Lg %Lg %Lg\n", fminl(INFINITY, 1e4000L), expl(20000), logl(0), powl(-2, -3));
  return 0;
}
