// What vector, deque and string have in common, given `begin`, `end` and `__count`.
#define SEQUENCE_MEMBERS(Self, T) \
  typedef T value_type; \
  typedef T &reference; \
  typedef const T &const_reference; \
  typedef size_t size_type; \
  typedef long difference_type; \
  typedef __reversed<iterator> reverse_iterator; \
  typedef __reversed<const_iterator> const_reverse_iterator; \
  size_t size() const { return __count; } \
  bool empty() const { return __count == 0; } \
  T &at(size_t index) { if (index >= __count) __out_of_range(index, __count); return (*this)[index]; } \
  const T &at(size_t index) const { if (index >= __count) __out_of_range(index, __count); return (*this)[index]; } \
  const_iterator cbegin() const { return begin(); } \
  const_iterator cend() const { return end(); } \
  reverse_iterator rbegin() { return reverse_iterator(end()); } \
  reverse_iterator rend() { return reverse_iterator(begin()); } \
  const_reverse_iterator rbegin() const { return const_reverse_iterator(end()); } \
  const_reverse_iterator rend() const { return const_reverse_iterator(begin()); } \
  const_reverse_iterator crbegin() const { return rbegin(); } \
  const_reverse_iterator crend() const { return rend(); } \
  void swap(Self &other) { __swap_bytes(*this, other); } \
  int __index_of(const_iterator place, int beyond) const { \
    long index = place - begin(); \
    if (index < 0 || index >= __count + beyond) __bad_position(); \
    return index; \
  }

// For vector and string, whose `__items` is one block with room for `__capacity`.
#define CONTIGUOUS_MEMBERS(T) \
  size_t capacity() const { return __capacity; } \
  T *data() { return __items; } \
  const T *data() const { return __items; } \
  T &front() { if (__count == 0) __empty(); return __items[0]; } \
  T &back() { if (__count == 0) __empty(); return __items[__count - 1]; } \
  const T &front() const { if (__count == 0) __empty(); return __items[0]; } \
  const T &back() const { if (__count == 0) __empty(); return __items[__count - 1]; }

#define SEQUENCE_COMPARISONS(Self) \
  bool operator==(const Self &other) const { \
    return __count == other.__count && equal(begin(), end(), other.begin()); \
  } \
  bool operator<(const Self &other) const { \
    return lexicographical_compare(begin(), end(), other.begin(), other.end()); \
  } \
  COMPARISONS(const Self &)

#define AFTER_PLACE(...) (const_iterator place, ##__VA_ARGS__)
#define EMPLACE_AT(parameters, arguments, ...) \
  __VA_ARGS__ iterator emplace AFTER_PLACE parameters { return insert(place, T arguments); }

// The forms of `insert` that follow from those that take a value and a range.
#define SEQUENCE_INSERTIONS \
  FOR_EACH_ARITY(EMPLACE_AT) \
  iterator insert(const_iterator place, initializer_list<T> all) { \
    return insert(place, all.begin(), all.end()); \
  } \
  iterator insert(const_iterator place, size_t count, const T &value) { \
    vector<T> added(count, value); \
    return insert(place, added.begin(), added.end()); \
  }
