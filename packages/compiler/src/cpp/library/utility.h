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
#include <sys/time.h>
#include <time.h>

// For `emplace` and its kin, which hand their arguments on to a constructor.
#define FORWARDING template <class... Arguments>
#define ARGUMENTS Arguments &&...arguments
#define FORWARDED forward<Arguments>(arguments)...

// Defines a member twice: for a value that it copies, and for one that it moves.
#define COPYING_OR_MOVING(DEFINE, T) DEFINE(const T &value, value) DEFINE(T &&value, move(value))

// Makes a class as large as g++'s, since programs print `sizeof`.
#define PADDING(bytes) char __padding[bytes];

// The other four comparisons, for a class that has == and <.
#define COMPARISONS(Other) \
  bool operator!=(Other other) const { return !(*this == other); } \
  bool operator>(Other other) const { return other < *this; } \
  bool operator<=(Other other) const { return !(other < *this); } \
  bool operator>=(Other other) const { return !(*this < other); }

// A negative count has become a huge one by the time that it gets here.
void *__new_elements(size_t count, size_t size) {
  if ((long)count < 0) __negative_size(count);
  if (count == 0) return 0;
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

template <class Unit, int count> struct __raw {
  Unit units[count];
};

template <class T> void __swap_bytes(T &a, T &b) {
  typedef conditional_t<alignof(T) >= 4, int, char> Unit;
  typedef __raw<Unit, sizeof(T) / sizeof(Unit)> Raw;
  Raw *one = (Raw *)&a, *other = (Raw *)&b, held = *one;
  *one = *other;
  *other = held;
}

template <class T> void swap(T &a, T &b) {
  if constexpr (__is_relocatable(&a) && !__is_trivial(&a)) {
    __swap_bytes(a, b);
  } else {
    T held = move(a);
    a = move(b);
    b = move(held);
  }
}

template <class T, int N> void swap(T (&a)[N], T (&b)[N]) {
  for (int i = 0; i < N; i++) swap(a[i], b[i]);
}

#define MOVABLE(T) remove_const_t<remove_reference_t<T>> &&

template <class First, class Second> struct pair {
  typedef First first_type;
  typedef Second second_type;
  First first;
  Second second;

  pair() : first(), second() {}
  pair(const First &a, const Second &b) : first(a), second(b) {}
  pair(const First &a, MOVABLE(Second) b) : first(a), second(move(b)) {}
  pair(MOVABLE(First) a, const Second &b) : first(move(a)), second(b) {}
  pair(MOVABLE(First) a, MOVABLE(Second) b) : first(move(a)), second(move(b)) {}
  template <class A, class B> pair(pair<A, B> &&other) : first(forward<A>(other.first)), second(forward<B>(other.second)) {}
  template <class A, class B> pair(const pair<A, B> &other) : first(other.first), second(other.second) {}
  void swap(pair &other) { __swap_bytes(*this, other); }
};

template <class A, class B> auto make_pair(A &&a, B &&b) { return pair<decay_t<A>, decay_t<B>>(forward<A>(a), forward<B>(b)); }

// Makes an object in raw memory. The halves of a pair are made where they lie, so that neither is moved there.
template <class T, class... Arguments> void __construct(T *at, ARGUMENTS) { new ((void *)at) T(FORWARDED); }
template <class First, class Second, class A, class B> void __construct(pair<First, Second> *at, A &&a, B &&b) {
  new ((void *)&at->first) First(forward<A>(a));
  new ((void *)&at->second) Second(forward<B>(b));
}

#define PAIR_OPERATOR(name) \
  template <class A, class B, class C, class D> bool operator name(const pair<A, B> &a, const pair<C, D> &b)
PAIR_OPERATOR(==) { return a.first == b.first && a.second == b.second; }
PAIR_OPERATOR(<) { return a.first < b.first || (!(b.first < a.first) && a.second < b.second); }
PAIR_OPERATOR(!=) { return !(a == b); }
PAIR_OPERATOR(>) { return b < a; }
PAIR_OPERATOR(<=) { return !(b < a); }
PAIR_OPERATOR(>=) { return !(a < b); }
