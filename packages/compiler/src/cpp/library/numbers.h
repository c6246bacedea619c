int abs(int n) { return n < 0 ? -n : n; }
long abs(long n) { return labs(n); }
long long abs(long long n) { return llabs(n); }
float abs(float x) { return fabsf(x); }
double abs(double x) { return fabs(x); }
long double abs(long double x) { return fabsl(x); }

template <class T> T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }

template <class T> struct numeric_limits {
  static bool __is_real() { return (T)0.5 != 0 && (T)0.5 != 1; }
  static bool __is_signed() { return (T)-1 < 0; }

#define REAL_LIMIT(name) (sizeof(T) == 4 ? (T)FLT_##name : sizeof(T) == 8 ? (T)DBL_##name : (T)LDBL_##name)
  static T max() {
    if (__is_real()) return REAL_LIMIT(MAX);
    return (T)(ULONG_MAX >> (64 - 8 * sizeof(T) + __is_signed()));
  }
  static T min() { return __is_real() ? REAL_LIMIT(MIN) : lowest(); }
  static T lowest() { return __is_signed() ? -max() - !__is_real() : 0; }
  static T epsilon() { return __is_real() ? REAL_LIMIT(EPSILON) : 0; }
  static T infinity() { return __is_real() ? (T)HUGE_VAL : 0; }
};
