// Operators as objects.

// Unlike `less` and `equal_to`, these can call an operator that was not marked const, as g++'s algorithms can.
struct __ascending {
  template <class A, class B> bool operator()(A &a, B &b) const { return a < b; }
};

struct __same {
  template <class A, class B> bool operator()(A &a, B &b) const { return a == b; }
};

// `less<int>` converts what it is given, and `less<>` takes it as it is.
#define OPERATION(name, Result, op) \
  template <class T = void> struct name { \
    Result operator()(const T &a, const T &b) const { return a op b; } \
  }; \
  template <> struct name<void> { \
    template <class A, class B> auto operator()(const A &a, const B &b) const { return a op b; } \
  };
OPERATION(less, bool, <) OPERATION(greater, bool, >) OPERATION(less_equal, bool, <=) OPERATION(greater_equal, bool, >=)
OPERATION(equal_to, bool, ==) OPERATION(not_equal_to, bool, !=) OPERATION(logical_and, bool, &&) OPERATION(logical_or, bool, ||)
OPERATION(plus, T, +) OPERATION(minus, T, -) OPERATION(multiplies, T, *) OPERATION(divides, T, /) OPERATION(modulus, T, %)
OPERATION(bit_and, T, &) OPERATION(bit_or, T, |) OPERATION(bit_xor, T, ^)

#define UNARY_OPERATION(name, Result, op) \
  template <class T = void> struct name { \
    Result operator()(const T &a) const { return op a; } \
  }; \
  template <> struct name<void> { \
    template <class A> auto operator()(const A &a) const { return op a; } \
  };
UNARY_OPERATION(negate, T, -) UNARY_OPERATION(logical_not, bool, !) UNARY_OPERATION(bit_not, T, ~)
