// Iterators that read from a stream, or write to one.
template <class T, class Char = char> class ostream_iterator {
  ostream *__to;
  const char *__between;

public:
  ostream_iterator(ostream &to, const char *between = 0) : __to(&to), __between(between) {}
  ostream_iterator &operator=(const T &value) {
    *__to << value;
    if (__between) *__to << __between;
    return *this;
  }
  OUTPUT_OPERATORS(ostream_iterator)
};

#define READING_COMPARISONS(Self) \
  bool operator==(const Self &other) const { return __is_at_end() == other.__is_at_end(); } \
  bool operator!=(const Self &other) const { return !(*this == other); }

template <class T> class istream_iterator {
  istream *__from;
  T __value;
  bool __is_at_end() const { return !__from; }

public:
  typedef input_iterator_tag iterator_category;
  istream_iterator() : __from(0), __value() {}
  istream_iterator(istream &from) : __from(&from), __value() { ++*this; }
  const T &operator*() const { return __value; }
  const T *operator->() const { return &__value; }
  istream_iterator &operator++() {
    if (__from && !(*__from >> __value)) __from = 0;
    return *this;
  }
  istream_iterator operator++(int) { istream_iterator old = *this; ++*this; return old; }
  READING_COMPARISONS(istream_iterator)
};

template <class Char> class istreambuf_iterator {
  streambuf *__from;
  // What `it++` has taken, for `*it++`. EOF in any other.
  int __taken;
  bool __is_at_end() const { return !__from || __from->sgetc() == EOF; }

public:
  istreambuf_iterator(streambuf *from = 0) : __from(from), __taken(EOF) {}
  istreambuf_iterator(istream &from) : __from(from.rdbuf()), __taken(EOF) {}
  Char operator*() const { return __taken != EOF ? __taken : __from->sgetc(); }
  istreambuf_iterator &operator++() { __from->sbumpc(); return *this; }
  istreambuf_iterator operator++(int) { istreambuf_iterator old = *this; old.__taken = __from->sbumpc(); return old; }
  READING_COMPARISONS(istreambuf_iterator)
};

template <class T> bool __is_read_once(const istream_iterator<T> &) { return true; }
template <class T> bool __is_read_once(const istreambuf_iterator<T> &) { return true; }
