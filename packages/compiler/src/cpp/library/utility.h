// What every other file of the library stands on.
#include <__machine.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// There are no variadic templates, so `emplace` is defined once for each number of arguments.
#define FOR_EACH_ARITY(DEFINE) \
  DEFINE((), (), ) \
  DEFINE((const A &a), (a), template <class A>) \
  DEFINE((const A &a, const B &b), (a, b), template <class A, class B>) \
  DEFINE((const A &a, const B &b, const C &c), (a, b, c), template <class A, class B, class C>) \
  DEFINE((const A &a, const B &b, const C &c, const D &d), (a, b, c, d), \
         template <class A, class B, class C, class D>) \
  DEFINE((const A &a, const B &b, const C &c, const D &d, const E &e), (a, b, c, d, e), \
         template <class A, class B, class C, class D, class E>)

// The other four comparisons, for a class that has == and <.
#define COMPARISONS(Other) \
  bool operator!=(Other other) const { return !(*this == other); } \
  bool operator>(Other other) const { return other < *this; } \
  bool operator<=(Other other) const { return !(other < *this); } \
  bool operator>=(Other other) const { return !(*this < other); }

// A negative count has become a huge one by the time that it gets here.
void *__new_elements(size_t count, size_t size) {
  if ((long)count < 0) __negative_size(count);
  return __new(count > INT_MAX ? count : count * size);
}

// The compiler fills in these two fields from a list in braces.
template <class T> class initializer_list {
  const T *items;
  int count;

public:
  typedef T value_type;
  typedef const T *iterator;
  typedef const T *const_iterator;
  const T *begin() const { return items; }
  const T *end() const { return items + count; }
  size_t size() const { return count; }
};

template <class T> void __swap_bytes(T &a, T &b) {
  long held[(sizeof(T) + 7) / 8];
  memcpy(held, &a, sizeof(T));
  memmove(&a, &b, sizeof(T));
  memcpy(&b, held, sizeof(T));
}

template <class T> void swap(T &a, T &b) {
  if (__is_relocatable(&a) && !__is_trivial(&a)) return __swap_bytes(a, b);
  T held = move(a);
  a = move(b);
  b = move(held);
}

template <class T, int N> void swap(T (&a)[N], T (&b)[N]) {
  for (int i = 0; i < N; i++) swap(a[i], b[i]);
}

template <class First, class Second> struct pair {
  typedef First first_type;
  typedef Second second_type;
  First first;
  Second second;

  pair() : first(), second() {}
  pair(const First &a, const Second &b) : first(a), second(b) {}
  template <class A, class B> pair(const pair<A, B> &other) : first(other.first), second(other.second) {}
  void swap(pair &other) { __swap_bytes(*this, other); }
};

template <class A, class B> pair<A, B> make_pair(A a, B b) { return pair<A, B>(a, b); }

#define PAIR_OPERATOR(name) \
  template <class A, class B, class C, class D> bool operator name(const pair<A, B> &a, const pair<C, D> &b)
PAIR_OPERATOR(==) { return a.first == b.first && a.second == b.second; }
PAIR_OPERATOR(<) { return a.first < b.first || (!(b.first < a.first) && a.second < b.second); }
PAIR_OPERATOR(!=) { return !(a == b); }
PAIR_OPERATOR(>) { return b < a; }
PAIR_OPERATOR(<=) { return !(b < a); }
PAIR_OPERATOR(>=) { return !(a < b); }
