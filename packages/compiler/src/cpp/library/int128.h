// gcc's `__int128`, as a class. It wraps round where a built-in type would get a warning.
template <bool isSigned> struct int128 {
  unsigned long low, high;

  int128() = default;
  int128(unsigned long upper, unsigned long lower) : low(lower), high(upper) {}
#define WIDEN(Type) \
  int128(Type n) : low(n), high(n < 0 ? -1 : 0) {} \
  int128(unsigned Type n) : low(n), high(0) {}
  WIDEN(int) WIDEN(long) WIDEN(long long)
  int128(double x) : int128((long double)x) {}
  int128(long double x) : low(fmodl(fabsl(x), 0x1p64L)), high(fabsl(x) / 0x1p64L) {
    if (x < 0) *this = -*this;
  }
  int128(const int128<!isSigned> &other) : low(other.low), high(other.high) {}

#define NARROW(Type) \
  operator Type() const { return low; } \
  operator unsigned Type() const { return low; }
  NARROW(long) NARROW(long long) NARROW(int) NARROW(short) NARROW(char)
  operator bool() const { return low || high; }
  operator long double() const {
    int128 size = __size();
    return (size.high * 0x1p64L + size.low) * (__is_negative() ? -1 : 1);
  }
  operator double() const { return (long double)*this; }
  operator float() const { return (long double)*this; }

  int128 operator~() const { return int128(~high, ~low); }
  int128 operator-() const { return int128(~high + (low == 0), -low); }
  int128 &operator++() { return *this += 1; }
  int128 &operator--() { return *this -= 1; }
  int128 operator++(int) { int128 old = *this; ++*this; return old; }
  int128 operator--(int) { int128 old = *this; --*this; return old; }
  template <class T> int128 operator<<(T by) const { return __shifted(by); }
  template <class T> int128 operator>>(T by) const { return __shifted(-(int)by); }

#define WIDE_UPDATE(op) template <class T> int128 &operator op##=(T other) { return *this = int128(*this op other); }
  WIDE_UPDATE(+) WIDE_UPDATE(-) WIDE_UPDATE(*) WIDE_UPDATE(/) WIDE_UPDATE(%)
  WIDE_UPDATE(&) WIDE_UPDATE(|) WIDE_UPDATE(^) WIDE_UPDATE(<<) WIDE_UPDATE(>>)

  bool __is_negative() const { return isSigned && (long)high < 0; }
  int128 __size() const { return __is_negative() ? -*this : *this; }
  int __order(int128 b) const {
    if (high == b.high) return (low > b.low) - (low < b.low);
    return (isSigned ? (long)high < (long)b.high : high < b.high) ? -1 : 1;
  }
  int128 __plus(int128 b) const { return int128(high + b.high + (low + b.low < low), low + b.low); }
  int128 __times(int128 b) const { return int128(__upper_product(low, b.low) + high * b.low + low * b.high, low * b.low); }
  int128 __over(int128 b) const {
    int128 quotient = __size(), divisor = b.__size();
    if (quotient.high == 0 && divisor.high == 0 || !divisor) quotient.low /= divisor.low;
    else __divide_128(&quotient, &divisor);
    return __is_negative() != b.__is_negative() ? -quotient : quotient;
  }
  int128 __shifted(int left) const {
    unsigned long sign = __is_negative() ? -1 : 0;
    if (left >= 64) return int128(low << (left - 64), 0);
    if (left <= -64) return int128(sign, high).__shifted(left + 64);
    if (left > 0) return int128(high << left | low >> (64 - left), low << left);
    return left == 0 ? *this : int128(sign << (64 + left) | high >> -left, high << (64 + left) | low >> -left);
  }
};

typedef int128<true> __signed_128;
typedef int128<false> __unsigned_128;

// `result` is made of `a` and `b`, once they have one type. A float on either side makes both floats.
#define WIDE_OPERATOR(op, result) \
  template <bool A, bool B> auto operator op(int128<A> left, int128<B> right) { \
    int128<A && B> a = left, b = right; \
    return result; \
  } \
  template <bool A, class T> auto operator op(int128<A> left, T right) { \
    if constexpr (is_floating_point_v<T>) return (T)left op right; \
    else return left op int128<A>(right); \
  } \
  template <class T, bool B> auto operator op(T left, int128<B> right) { \
    if constexpr (is_floating_point_v<T>) return left op (T)right; \
    else return int128<B>(left) op right; \
  }
#define WIDE_BITS(op) WIDE_OPERATOR(op, int128<A && B>(a.high op b.high, a.low op b.low))
#define WIDE_COMPARISON(op) WIDE_OPERATOR(op, a.__order(b) op 0)
WIDE_OPERATOR(+, a.__plus(b))
WIDE_OPERATOR(-, a.__plus(-b))
WIDE_OPERATOR(*, a.__times(b))
WIDE_OPERATOR(/, a.__over(b))
WIDE_OPERATOR(%, a.__plus(-a.__over(b).__times(b)))
WIDE_BITS(&) WIDE_BITS(|) WIDE_BITS(^)
WIDE_COMPARISON(==) WIDE_COMPARISON(!=) WIDE_COMPARISON(<) WIDE_COMPARISON(>) WIDE_COMPARISON(<=) WIDE_COMPARISON(>=)

__signed_128 abs(__signed_128 n) { return n.__size(); }
