template <class T, size_t N> struct array {
  typedef T __array;
  T __items[N];

  typedef T *iterator;
  typedef const T *const_iterator;
  ELEMENT_TYPES(T)
  CONSTANT_ENDS
  REVERSED_ENDS
  CHECKED_ACCESS(T, N, "array::at: __n (which is %zu) >= _Nm (which is %zu)")
  SEQUENCE_COMPARISONS(array)

#define ARRAY_ACCESS(qualifier) \
  qualifier T *data() qualifier { return __items; } \
  qualifier T *begin() qualifier { return __items; } \
  qualifier T *end() qualifier { return __items + N; } \
  qualifier T &front() qualifier { return __items[0]; } \
  qualifier T &back() qualifier { return __items[N - 1]; } \
  qualifier T &operator[](size_t index) qualifier { \
    if (index >= N) __out_of_range(index, N); \
    return __items[index]; \
  } \
  qualifier T *__address(size_t index) qualifier { \
    if (index > N) __out_of_range(index, N); \
    return __items + index; \
  }
  ARRAY_ACCESS()
  ARRAY_ACCESS(const)

  size_t size() const { return N; }
  size_t max_size() const { return N; }
  bool empty() const { return N == 0; }
  void fill(const T &value) {
    for (int i = 0; i < N; i++) __items[i] = value;
  }
  void swap(array &other) { swap_ranges(begin(), end(), other.begin()); }
};
