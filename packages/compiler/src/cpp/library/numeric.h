// Sums over ranges, and divisors.
OVER_RANGE(class T) void iota(RANGE, T value) {
  for (; first != last; ++first, ++value) *first = value;
}

#define FOLD(folded, ...) { \
    for (; first != last; ++first, ##__VA_ARGS__) sum = folded; \
    return sum; \
  }
OVER_RANGE(class T) T accumulate(RANGE, T sum) FOLD(sum + *first)
OVER_RANGE(class T, class Add) T accumulate(RANGE, T sum, Add add) FOLD(add(sum, *first))
OVER_RANGE(class OtherIterator, class T) T inner_product(RANGE, OtherIterator other, T sum) FOLD(sum + *first * *other, ++other)
OVER_RANGE(class OtherIterator, class T, class Add, class Multiply)
T inner_product(RANGE, OtherIterator other, T sum, Add add, Multiply multiply) FOLD(add(sum, multiply(*first, *other)), ++other)

OVER_RANGE(class T, class Add) T reduce(RANGE, T sum, Add add) FOLD(add(sum, *first))
OVER_RANGE(class T) T reduce(RANGE, T sum) FOLD(sum + *first)
OVER_RANGE() auto reduce(RANGE) { return reduce(first, last, __element_of<Iterator>()); }

OVER_RANGE(class T, class Add, class Change) T transform_reduce(RANGE, T sum, Add add, Change change) FOLD(add(sum, change(*first)))
OVER_RANGE(class OtherIterator, class T) T transform_reduce(RANGE, OtherIterator other, T sum) { return inner_product(first, last, other, sum); }
OVER_RANGE(class OtherIterator, class T, class Add, class Multiply)
T transform_reduce(RANGE, OtherIterator other, T sum, Add add, Multiply multiply) { return inner_product(first, last, other, sum, add, multiply); }

INTO(class Add) partial_sum(RANGE, ToIterator to, Add add) {
  if (first == last) return to;
  auto sum = *first;
  for (*to = sum; ++first != last; *++to = sum) sum = add(sum, *first);
  return ++to;
}
INTO() partial_sum(RANGE, ToIterator to) { return partial_sum(first, last, to, plus<>()); }
INTO(class Add) inclusive_scan(RANGE, ToIterator to, Add add) { return partial_sum(first, last, to, add); }
INTO() inclusive_scan(RANGE, ToIterator to) { return partial_sum(first, last, to); }

INTO(class T, class Add) exclusive_scan(RANGE, ToIterator to, T sum, Add add) {
  for (; first != last; ++first, ++to) {
    T earlier = sum;
    sum = add(sum, *first);
    *to = earlier;
  }
  return to;
}
INTO(class T) exclusive_scan(RANGE, ToIterator to, T sum) { return exclusive_scan(first, last, to, sum, plus<>()); }

INTO(class Subtract) adjacent_difference(RANGE, ToIterator to, Subtract subtract) {
  if (first == last) return to;
  auto earlier = *first;
  for (*to = earlier; ++first != last;) {
    auto value = *first;
    *++to = subtract(value, earlier);
    earlier = value;
  }
  return ++to;
}
INTO() adjacent_difference(RANGE, ToIterator to) { return adjacent_difference(first, last, to, minus<>()); }

template <class T> T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> T __lg(T n) { return n > 1 ? 1 + __lg<T>(n / 2) : n - 1; }

template <class A, class B> auto gcd(A a, B b) {
  auto zero = A() + B();
  return __gcd(a < 0 ? zero - a : a, b < 0 ? zero - b : b);
}

template <class A, class B> auto lcm(A a, B b) {
  auto product = a == 0 || b == 0 ? 0 : a / gcd(a, b) * b;
  return product < 0 ? -product : product;
}
