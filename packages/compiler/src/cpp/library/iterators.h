// Each iterator keeps its place in `__at`, which `+=` moves. `sign` is - where it runs backwards.
#define ITERATOR_OPERATORS(Self, sign, onward, back) \
  typedef random_access_iterator_tag iterator_category; \
  typedef long difference_type; \
  Self &operator++() { onward __at; return *this; } \
  Self &operator--() { back __at; return *this; } \
  Self operator++(int) { Self old = *this; onward __at; return old; } \
  Self operator--(int) { Self old = *this; back __at; return old; } \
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

// What an iterator can do.
struct input_iterator_tag {};
struct output_iterator_tag {};
struct forward_iterator_tag {};
struct bidirectional_iterator_tag {};
struct random_access_iterator_tag {};

template <class Category, class T, class Distance = long, class Pointer = T *, class Reference = T &> struct iterator {
  typedef Category iterator_category;
  typedef T value_type;
  typedef Distance difference_type;
  typedef Pointer pointer;
  typedef Reference reference;
};

template <class Iterator> using __element_of = remove_const_t<remove_reference_t<decltype(*declval<Iterator &>())>>;

template <class Iterator> struct iterator_traits {
  typedef __element_of<Iterator> value_type;
  typedef decltype(*declval<Iterator &>()) reference;
  typedef remove_reference_t<reference> *pointer;
  typedef long difference_type;
};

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
  ITERATOR_OPERATORS(__iterator, +, ++, --)
};

template <class Base> class __reversed {
  Base __at;

public:
  __reversed() : __at() {}
  explicit __reversed(Base at) : __at(at) {}
  template <class U> __reversed(const __reversed<U> &other) : __at(other.__at) {}
  Base base() const { return __at; }
  auto &operator*() const { Base before = __at; return *--before; }
  auto *operator->() const { return &**this; }
  auto &operator[](int n) const { return __at[-1 - n]; }
  ITERATOR_OPERATORS(__reversed, -, --, ++)
};

template <class Iterator> using reverse_iterator = __reversed<Iterator>;
template <class Iterator> __reversed<Iterator> make_reverse_iterator(Iterator at) { return __reversed<Iterator>(at); }

template <class Base> class move_iterator {
  Base __at;

public:
  explicit move_iterator(Base at) : __at(at) {}
  Base base() const { return __at; }
  __element_of<Base> &&operator*() const { return move(*__at); }
  ITERATOR_OPERATORS(move_iterator, +, ++, --)
};

template <class Iterator> move_iterator<Iterator> make_move_iterator(Iterator at) { return move_iterator<Iterator>(at); }

// What every container has, given `begin` and `end`.
#define CONSTANT_ENDS \
  const_iterator cbegin() const { return begin(); } \
  const_iterator cend() const { return end(); }
#define REVERSED_ENDS \
  typedef __reversed<iterator> reverse_iterator; \
  typedef __reversed<const_iterator> const_reverse_iterator; \
  reverse_iterator rbegin() { return reverse_iterator(end()); } \
  reverse_iterator rend() { return reverse_iterator(begin()); } \
  const_reverse_iterator rbegin() const { return const_reverse_iterator(end()); } \
  const_reverse_iterator rend() const { return const_reverse_iterator(begin()); } \
  const_reverse_iterator crbegin() const { return rbegin(); } \
  const_reverse_iterator crend() const { return rend(); }
#define ELEMENT_TYPES(T) \
  typedef T value_type; \
  typedef T &reference; \
  typedef const T &const_reference; \
  typedef T *pointer; \
  typedef size_t size_type; \
  typedef long difference_type;

#define OF_ANY_RANGE(name, ofArray) \
  template <class T, int N> auto name(T (&all)[N]) { return ofArray; } \
  template <class Container> auto name(Container &all) { return all.name(); }
OF_ANY_RANGE(begin, all + 0) OF_ANY_RANGE(cbegin, (const T *)all) OF_ANY_RANGE(rbegin, __reversed<T *>(all + N))
OF_ANY_RANGE(end, all + N) OF_ANY_RANGE(cend, (const T *)all + N) OF_ANY_RANGE(rend, __reversed<T *>(all))
OF_ANY_RANGE(data, all + 0)
template <class T, int N> size_t size(T (&all)[N]) { return N; }
template <class Container> auto size(const Container &all) { return all.size(); }
template <class Container> bool empty(const Container &all) { return all.empty(); }

// An iterator goes one element at a time, unless it is known to be able to jump.
template <class Iterator> long distance(Iterator first, Iterator last) {
  long count = 0;
  for (; first != last; ++first) count++;
  return count;
}

template <class Iterator> void advance(Iterator &place, long n) {
  for (; n > 0; n--) ++place;
  typedef typename Iterator::iterator_category Category;
  if constexpr (is_same_v<Category, bidirectional_iterator_tag> || is_same_v<Category, random_access_iterator_tag>)
    for (; n < 0; n++) --place;
}

#define CAN_JUMP(Place) \
  template <class T> long distance(Place first, Place last) { return last - first; } \
  template <class T> void advance(Place &place, long n) { place += n; }
CAN_JUMP(T *)
CAN_JUMP(__iterator<T>)
template <class T> long distance(__reversed<T> first, __reversed<T> last) { return distance(last.__at, first.__at); }
template <class T> void advance(__reversed<T> &place, long n) { advance(place.__at, -n); }

template <class Iterator> Iterator next(Iterator place, long n = 1) { advance(place, n); return place; }
template <class Iterator> Iterator prev(Iterator place, long n = 1) { advance(place, -n); return place; }
template <class T> __iterator<T> operator+(int n, __iterator<T> place) { return place + n; }

// The pointer that an iterator stands for, if it is one. An algorithm runs several times faster on that.
template <class Iterator> Iterator __bare(Iterator place) { return place; }
template <class T> T *__bare(__iterator<T> place) { return place.__at; }

// A range that is read from a stream cannot be measured first.
template <class Iterator> bool __is_read_once(const Iterator &) { return false; }

// Assigning to one of these puts the value somewhere.
#define OUTPUT_OPERATORS(Self) \
  Self &operator*() { return *this; } \
  Self &operator++() { return *this; } \
  Self &operator++(int) { return *this; }

#define END_INSERTER(Self, maker, push) \
  template <class Container> class Self { \
    Container *__into; \
  public: \
    explicit Self(Container &into) : __into(&into) {} \
    Self &operator=(const typename Container::value_type &value) { __into->push(value); return *this; } \
    Self &operator=(typename Container::value_type &&value) { __into->push(move(value)); return *this; } \
    OUTPUT_OPERATORS(Self) \
  }; \
  template <class Container> Self<Container> maker(Container &into) { return Self<Container>(into); }
END_INSERTER(back_insert_iterator, back_inserter, push_back)
END_INSERTER(front_insert_iterator, front_inserter, push_front)

template <class Container> class insert_iterator {
  Container *__into;
  typename Container::iterator __at;

public:
  insert_iterator(Container &into, typename Container::iterator at) : __into(&into), __at(at) {}
  insert_iterator &operator=(const typename Container::value_type &value) {
    __at = __into->insert(__at, value);
    ++__at;
    return *this;
  }
  OUTPUT_OPERATORS(insert_iterator)
};

template <class Container, class Iterator> insert_iterator<Container> inserter(Container &into, Iterator at) {
  return insert_iterator<Container>(into, at);
}
