int abs(int n) { return n < 0 ? -n : n; }
long abs(long n) { return labs(n); }
long long abs(long long n) { return llabs(n); }
float abs(float x) { return fabsf(x); }
double abs(double x) { return fabs(x); }
long double abs(long double x) { return fabsl(x); }

template <class T> struct numeric_limits {
#define REAL_FACT(name) (sizeof(T) == 4 ? FLT_##name : sizeof(T) == 8 ? DBL_##name : LDBL_##name)
  static const bool is_specialized = true, is_signed = (T)-1 < 0, is_integer = (T)0.5 == 0 || (T)0.5 == 1;
  static const bool is_exact = is_integer, has_infinity = !is_integer, has_quiet_NaN = !is_integer;
  static const int radix = 2, digits = !is_integer ? REAL_FACT(MANT_DIG) : (T)2 == 1 ? 1 : 8 * sizeof(T) - is_signed;
  static const int digits10 = is_integer ? digits * 643 / 2136 : REAL_FACT(DIG);
  static const int max_digits10 = is_integer ? 0 : 2 + digits * 643 / 2136;

#define REAL_LIMIT(name) (sizeof(T) == 4 ? (T)FLT_##name : sizeof(T) == 8 ? (T)DBL_##name : (T)LDBL_##name)
  static T max() {
    if (!is_integer) return REAL_LIMIT(MAX);
    return (T)(ULONG_MAX >> (64 - 8 * sizeof(T) + is_signed));
  }
  static T min() { return !is_integer ? REAL_LIMIT(MIN) : lowest(); }
  static T lowest() { return is_signed ? -max() - is_integer : 0; }
  static T epsilon() { return !is_integer ? REAL_LIMIT(EPSILON) : 0; }
  static T infinity() { return !is_integer ? (T)HUGE_VAL : 0; }
  static T quiet_NaN() { return !is_integer ? (T)NAN : 0; }
};

// The upper 64 bits of a product.
unsigned long __upper_product(unsigned long a, unsigned long b) {
  unsigned long aLow = (unsigned)a, bLow = (unsigned)b, aHigh = a >> 32, bHigh = b >> 32;
  unsigned long middle = aHigh * bLow + (aLow * bLow >> 32);
  return aHigh * bHigh + (middle >> 32) + (((unsigned)middle + aLow * bHigh) >> 32);
}
