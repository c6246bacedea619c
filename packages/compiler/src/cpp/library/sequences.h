#define CHECKED_ACCESS(T, count, outside) \
  T &at(size_t index) { if (index >= count) __throw_out_of_range(outside, index, count); return (*this)[index]; } \
  const T &at(size_t index) const { if (index >= count) __throw_out_of_range(outside, index, count); return (*this)[index]; }

#define REQUIRE_LENGTH(count, T, what) \
  if constexpr (__has_handlers((void *)0)) __require_length(count, sizeof(T), what);

// What vector, deque and string have in common, given `begin`, `end` and `__count`.
#define SEQUENCE_MEMBERS(Self, T, outside) \
  ELEMENT_TYPES(T) \
  CONSTANT_ENDS \
  REVERSED_ENDS \
  size_t size() const { return __count; } \
  bool empty() const { return __count == 0; } \
  size_t max_size() const { return LONG_MAX / sizeof(T); } \
  CHECKED_ACCESS(T, __count, outside) \
  void swap(Self &other) { __swap_bytes(*this, other); } \
  int __index_of(const_iterator place, int beyond) const { \
    long index = place - begin(); \
    if (index < 0 || index >= __count + beyond) __bad_position(); \
    return index; \
  }

// For vector and string, whose `__items` is one block.
#define CONTIGUOUS_MEMBERS(T) \
  T *data() { return __items; } \
  const T *data() const { return __items; } \
  T &front() { if (__count == 0) __empty(); return __items[0]; } \
  T &back() { if (__count == 0) __empty(); return __items[__count - 1]; } \
  const T &front() const { if (__count == 0) __empty(); return __items[0]; } \
  const T &back() const { if (__count == 0) __empty(); return __items[__count - 1]; }

#define SEQUENCE_COMPARISONS(Self) \
  bool operator==(const Self &other) const { \
    return size() == other.size() && equal(begin(), end(), other.begin()); \
  } \
  bool operator<(const Self &other) const { \
    return lexicographical_compare(begin(), end(), other.begin(), other.end()); \
  } \
  COMPARISONS(const Self &)

// The forms of `insert` and `assign` that follow from those that take a range.
#define LISTED_INSERTIONS \
  void assign(initializer_list<T> all) { assign(all.begin(), all.end()); } \
  iterator insert(const_iterator place, initializer_list<T> all) { return insert(place, all.begin(), all.end()); }

// What is moved from is left empty.
#define MOVES(Self) \
  Self(Self &&other) noexcept : Self() { swap(other); } \
  Self &operator=(Self &&other) noexcept { \
    Self old(move(*this)); \
    if (this != &other) swap(other); \
    return *this; \
  }

// One value, as a range that repeats it.
template <class T> struct __repeating {
  const T *value;
  const T &operator*() const { return *value; }
  void operator++() {}
};

// Ends the elements that are made, and frees their block if it is a new one, unless all get made.
template <class T> struct __filling {
  T *first;
  void *owned;
  int made;
  ~__filling() {
    for (int i = 0; i < made; i++) first[i].~T();
    __delete(owned);
  }
};
#define FILL(first, block, count, arguments, step) \
  if constexpr (__has_handlers((void *)0) && __is_class(first)) { \
    __filling<T> filling = {first, block, 0}; \
    for (; filling.made < (count); filling.made++, step) new ((first) + filling.made) T arguments; \
    filling.made = 0, filling.owned = 0; \
  } else for (int i = 0; i < (count); i++, step) new ((first) + i) T arguments;
