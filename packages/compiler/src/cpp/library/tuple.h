// A tuple has eight places. Those that it does not use hold an `__unused`, which no debugger shows.
struct __unused {
  bool operator==(const __unused &) const { return true; }
  bool operator<(const __unused &) const { return false; }
};

struct __ignored {
  template <class T> const __ignored &operator=(const T &) const { return *this; }
};
const __ignored ignore = {};

template <int I> struct __index {};

#define EACH_PLACE(DO) \
  DO(0, A, first) DO(1, B, second) DO(2, C, third) DO(3, D, fourth) \
  DO(4, E, fifth) DO(5, F, sixth) DO(6, G, seventh) DO(7, H, eighth)
#define PLACES(p) p##A, p##B, p##C, p##D, p##E, p##F, p##G, p##H
#define PLACE_TYPES(p) class p##A, class p##B, class p##C, class p##D, class p##E, class p##F, class p##G, class p##H

template <class A = __unused, class B = __unused, class C = __unused, class D = __unused,
          class E = __unused, class F = __unused, class G = __unused, class H = __unused>
class tuple {
  typedef __unused __tuple;

#define DECLARE_PLACE(index, Type, name) \
  Type name; \
  Type &__get(__index<index>) { return name; } \
  const Type &__get(__index<index>) const { return name; }
  EACH_PLACE(DECLARE_PLACE)

public:
  tuple() : first(), second(), third(), fourth(), fifth(), sixth(), seventh(), eighth() {}
  tuple(const A &a) : first(a) {}
  tuple(const A &a, const B &b) : first(a), second(b) {}
  tuple(const A &a, const B &b, const C &c) : first(a), second(b), third(c) {}
  tuple(const A &a, const B &b, const C &c, const D &d) : first(a), second(b), third(c), fourth(d) {}
  tuple(const A &a, const B &b, const C &c, const D &d, const E &e) : first(a), second(b), third(c), fourth(d), fifth(e) {}
  tuple(const A &a, const B &b, const C &c, const D &d, const E &e, const F &f, const G &g = G(), const H &h = H())
      : first(a), second(b), third(c), fourth(d), fifth(e), sixth(f), seventh(g), eighth(h) {}
  template <class X, class Y> tuple(const pair<X, Y> &other) : first(other.first), second(other.second) {}
  template <PLACE_TYPES(O)> tuple(const tuple<PLACES(O)> &other)
      : first(other.first), second(other.second), third(other.third), fourth(other.fourth),
        fifth(other.fifth), sixth(other.sixth), seventh(other.seventh), eighth(other.eighth) {}

#define ASSIGN_PLACE(index, Type, name) name = other.name;
  tuple &operator=(const tuple &other) { EACH_PLACE(ASSIGN_PLACE) return *this; }
  template <PLACE_TYPES(O)> tuple &operator=(const tuple<PLACES(O)> &other) { EACH_PLACE(ASSIGN_PLACE) return *this; }
  template <class X, class Y> tuple &operator=(const pair<X, Y> &other) {
    first = other.first;
    second = other.second;
    return *this;
  }
  void swap(tuple &other) { __swap_bytes(*this, other); }
};

#define TUPLE_OPERATOR(name) \
  template <PLACE_TYPES(), PLACE_TYPES(O)> bool operator name(const tuple<PLACES()> &a, const tuple<PLACES(O)> &b)
#define SAME_PLACE(index, Type, name) a.name == b.name &&
#define ORDER_BY_PLACE(index, Type, name) \
  if (a.name < b.name) return true; \
  if (b.name < a.name) return false;
TUPLE_OPERATOR(==) { return EACH_PLACE(SAME_PLACE) true; }
TUPLE_OPERATOR(<) { EACH_PLACE(ORDER_BY_PLACE) return false; }
TUPLE_OPERATOR(!=) { return !(a == b); }
TUPLE_OPERATOR(>) { return b < a; }
TUPLE_OPERATOR(<=) { return !(b < a); }
TUPLE_OPERATOR(>=) { return !(a < b); }

typedef __index<0> __first_part;
typedef __index<1> __second_part;
template <class Pair> auto &__part(Pair &whole, __first_part) { return whole.first; }
template <class Pair> auto &__part(Pair &whole, __second_part) { return whole.second; }

#define GET(qualifier) \
  template <int I, PLACE_TYPES()> auto &get(qualifier tuple<PLACES()> &whole) { return whole.__get(__index<I>()); } \
  template <int I, class A, class B> auto &get(qualifier pair<A, B> &whole) { return __part(whole, __index<I>()); } \
  template <int I, class T, size_t N> auto &get(qualifier array<T, N> &whole) { return whole[I]; }
GET()
GET(const)

// `kind` is `&` where the places refer to the arguments.
#define MAKER(name, kind) \
  template <class A> tuple<A kind> name(A kind a) { return {a}; } \
  template <class A, class B> tuple<A kind, B kind> name(A kind a, B kind b) { return {a, b}; } \
  template <class A, class B, class C> tuple<A kind, B kind, C kind> name(A kind a, B kind b, C kind c) { return {a, b, c}; } \
  template <class A, class B, class C, class D> \
  tuple<A kind, B kind, C kind, D kind> name(A kind a, B kind b, C kind c, D kind d) { return {a, b, c, d}; } \
  template <class A, class B, class C, class D, class E> \
  tuple<A kind, B kind, C kind, D kind, E kind> name(A kind a, B kind b, C kind c, D kind d, E kind e) { return {a, b, c, d, e}; }
MAKER(make_tuple, )
MAKER(tie, &)
