// Operators as objects.

// Unlike `less` and `equal_to`, these can call an operator that was not marked const, as g++'s algorithms can.
struct __ascending {
  template <class A, class B> bool operator()(A &a, B &b) const { return a < b; }
};

struct __same {
  template <class A, class B> bool operator()(A &a, B &b) const { return a == b; }
};

#define OPERATION(name, Result, op) \
  template <class T = void> struct name { \
    template <class A, class B> Result operator()(const A &a, const B &b) const { return a op b; } \
  };
OPERATION(less, bool, <) OPERATION(greater, bool, >) OPERATION(less_equal, bool, <=) OPERATION(greater_equal, bool, >=)
OPERATION(equal_to, bool, ==) OPERATION(not_equal_to, bool, !=) OPERATION(logical_and, bool, &&) OPERATION(logical_or, bool, ||)
OPERATION(plus, auto, +) OPERATION(minus, auto, -) OPERATION(multiplies, auto, *) OPERATION(divides, auto, /) OPERATION(modulus, auto, %)
OPERATION(bit_and, auto, &) OPERATION(bit_or, auto, |) OPERATION(bit_xor, auto, ^)

#define UNARY_OPERATION(name, Result, op) \
  template <class T = void> struct name { \
    template <class A> Result operator()(const A &a) const { return op a; } \
  };
UNARY_OPERATION(negate, auto, -) UNARY_OPERATION(logical_not, bool, !) UNARY_OPERATION(bit_not, auto, ~)
