// Each iterator keeps its place in `__at`, which `+=` moves. `sign` is - where it runs backwards.
#define ITERATOR_OPERATORS(Self, sign) \
  Self &operator++() { __at += sign 1; return *this; } \
  Self &operator--() { __at -= sign 1; return *this; } \
  Self operator++(int) { Self old = *this; __at += sign 1; return old; } \
  Self operator--(int) { Self old = *this; __at -= sign 1; return old; } \
  Self &operator+=(int n) { __at += sign n; return *this; } \
  Self &operator-=(int n) { __at -= sign n; return *this; } \
  Self operator+(int n) const { Self moved = *this; moved.__at += sign n; return moved; } \
  Self operator-(int n) const { Self moved = *this; moved.__at -= sign n; return moved; } \
  template <class U> long operator-(const Self<U> &other) const { return sign(__at - other.__at); } \
  template <class U> bool operator==(const Self<U> &other) const { return __at == other.__at; } \
  template <class U> bool operator!=(const Self<U> &other) const { return __at != other.__at; } \
  template <class U> bool operator<(const Self<U> &other) const { return *this - other < 0; } \
  template <class U> bool operator>(const Self<U> &other) const { return *this - other > 0; } \
  template <class U> bool operator<=(const Self<U> &other) const { return *this - other <= 0; } \
  template <class U> bool operator>=(const Self<U> &other) const { return *this - other >= 0; }

// Not a bare pointer, which `--v.end()` could not change and `text.erase(0)` would take 0 for.
template <class T> class __iterator {
  T *__at;

public:
  typedef T value_type;
  __iterator() : __at(0) {}
  explicit __iterator(T *at) : __at(at) {}
  template <class U> __iterator(const __iterator<U> &other) : __at(other.__at) {}
  T &operator*() const { return *__at; }
  T *operator->() const { return __at; }
  T &operator[](int n) const { return __at[n]; }
  ITERATOR_OPERATORS(__iterator, +)
};

template <class Base> class __reversed {
  Base __at;

public:
  typedef typename Base::value_type value_type;
  __reversed() {}
  explicit __reversed(Base at) : __at(at) {}
  template <class U> __reversed(const __reversed<U> &other) : __at(other.__at) {}
  Base base() const { return __at; }
  value_type &operator*() const { return __at[-1]; }
  value_type *operator->() const { return &__at[-1]; }
  value_type &operator[](int n) const { return __at[-1 - n]; }
  ITERATOR_OPERATORS(__reversed, -)
};

template <class T> __iterator<T> operator+(int n, __iterator<T> place) { return place + n; }

template <class T, int N> T *begin(T (&all)[N]) { return all; }
template <class T, int N> T *end(T (&all)[N]) { return all + N; }
template <class Container> auto begin(Container &all) { return all.begin(); }
template <class Container> auto end(Container &all) { return all.end(); }

template <class Iterator> long distance(Iterator first, Iterator last) { return last - first; }
template <class Iterator> void advance(Iterator &place, int n) { place += n; }
template <class Iterator> Iterator next(Iterator place, int n = 1) { return place + n; }
template <class Iterator> Iterator prev(Iterator place, int n = 1) { return place - n; }
