// It grows as g++'s does, so elements are copied and references go stale at the same moments.
template <class T> class vector {
  typedef T __list;
  int __count, __capacity;
  T *__items;

  static T *__allocate(size_t count) { return count == 0 ? 0 : (T *)__new_elements(count, sizeof(T)); }
  size_t __grown(size_t added) const { return __count + (added > __count ? added : __count); }

  void __destroy(int from, int to) {
    if (!__is_trivial(__items))
      for (int i = from; i < to; i++) __items[i].~T();
  }

  // Moves to another block, and leaves a gap there at `at`.
  void __move_to(T *fresh, int capacity, int at, int gap) {
    if (!__is_relocatable(fresh)) {
      for (int i = 0; i < __count; i++) new (fresh + (i < at ? i : i + gap)) T(__items[i]);
      __destroy(0, __count);
    } else if (__count > 0) {
      memcpy(fresh, __items, at * sizeof(T));
      memcpy(fresh + at + gap, __items + at, (__count - at) * sizeof(T));
    }
    __delete(__items);
    __items = fresh;
    __capacity = capacity;
  }

  // `added` must lie outside this vector, unless that has to grow.
  void __insert(int at, const T *added, int count) {
    if (__count + count > __capacity) {
      T *fresh = __allocate(__grown(count));
      for (int i = 0; i < count; i++) new (fresh + at + i) T(added[i]);
      __move_to(fresh, __grown(count), at, count);
    } else if (count > 0) {
      for (int i = __count + count - 1; i >= at; i--) {
        const T *source = i >= at + count ? __items + i - count : added + i - at;
        if (i >= __count) new (__items + i) T(*source);
        else __items[i] = *source;
      }
    }
    __count += count;
  }

  void __shorten(int count) {
    __destroy(count, __count);
    if (count < __count) __vacate(__items + count, (__count - count) * sizeof(T));
    __count = count;
  }

  template <class Iterator> void __start(Iterator first, int count) {
    __items = __allocate(count);
    __capacity = count;
    for (int i = 0; i < count; i++, ++first) new (__items + i) T(*first);
    __count = count;
  }

  template <class Iterator> void __assign(Iterator first, int count) {
    if (count > __capacity) {
      vector fresh;
      fresh.__start(first, count);
      swap(fresh);
      return;
    }
    for (int i = 0; i < count; i++, ++first) {
      if (i < __count) __items[i] = *first;
      else new (__items + i) T(*first);
    }
    __shorten(count);
  }

public:
  typedef __iterator<T> iterator;
  typedef __iterator<const T> const_iterator;

  vector() : __count(0), __capacity(0), __items(0) {}
  explicit vector(size_t count) : __count(0), __capacity(0), __items(0) { resize(count); }
  vector(size_t count, const T &value) : __count(0), __capacity(count), __items(__allocate(count)) {
    for (int i = 0; i < __capacity; i++) new (__items + i) T(value);
    __count = count;
  }
  vector(const vector &other) { __start(other.__items, other.__count); }
  vector(initializer_list<T> all) { __start(all.items, all.count); }
  template <class Iterator> vector(Iterator first, Iterator last) : vector() {
    if (!__is_read_once(first)) __start(first, distance(first, last));
    else for (; first != last; ++first) emplace_back(*first);
  }
  ~vector() {
    __destroy(0, __count);
    __delete(__items);
  }

  vector &operator=(const vector &other) {
    if (this != &other) __assign(other.__items, other.__count);
    return *this;
  }
  vector &operator=(initializer_list<T> all) {
    __assign(all.items, all.count);
    return *this;
  }
  template <class Iterator> void assign(Iterator first, Iterator last) {
    if (!__is_read_once(first)) return __assign(first, distance(first, last));
    for (clear(); first != last; ++first) emplace_back(*first);
  }
  void assign(size_t count, const T &value) {
    if (count > __capacity) {
      vector fresh(count, value);
      swap(fresh);
      return;
    }
    for (int i = 0; i < count; i++) {
      if (i < __count) __items[i] = value;
      else new (__items + i) T(value);
    }
    __shorten(count);
  }

  iterator begin() { return iterator(__items); }
  iterator end() { return iterator(__items + __count); }
  const_iterator begin() const { return const_iterator(__items); }
  const_iterator end() const { return const_iterator(__items + __count); }
  SEQUENCE_MEMBERS(vector, T, "vector::_M_range_check: __n (which is %zu) >= this->size() (which is %zu)")
  CONTIGUOUS_MEMBERS(T)
  SEQUENCE_COMPARISONS(vector)

  T &operator[](size_t index) {
    if (index >= __count) __out_of_range(index, __count);
    return __items[index];
  }
  const T &operator[](size_t index) const {
    if (index >= __count) __out_of_range(index, __count);
    return __items[index];
  }

  // What `&v[index]` gives. That may be the end, as long as nothing there is used.
#define ADDRESS_OF_ELEMENT(qualifier) \
  qualifier T *__address(size_t index) qualifier { \
    if (index > __count) __out_of_range(index, __count); \
    if (index == __count && __count < __capacity) __fence(__items + index, sizeof(T)); \
    return __items + index; \
  }
  ADDRESS_OF_ELEMENT()
  ADDRESS_OF_ELEMENT(const)

  void reserve(size_t capacity) {
    if (capacity > __capacity) __move_to(__allocate(capacity), capacity, __count, 0);
  }
  void shrink_to_fit() {
    if (__capacity > __count) __move_to(__allocate(__count), __count, __count, 0);
  }

// The new elements are made before the old ones move, since they may be copies of those.
#define APPEND(added, arguments) \
  int capacity = __count + (added) > __capacity ? __grown(added) : 0; \
  T *items = capacity ? __allocate(__grown(added)) : __items; \
  for (int i = 0; i < (added); i++) new (items + __count + i) T arguments; \
  if (capacity) __move_to(items, capacity, __count, 0); \
  __count += (added);
#define EMPLACE_BACK(parameters, arguments, ...) \
  __VA_ARGS__ T &emplace_back parameters { APPEND(1, arguments) return items[__count - 1]; }

  FOR_EACH_ARITY(EMPLACE_BACK)
  void push_back(const T &value) { APPEND(1, (value)) }
  void pop_back() {
    if (__count == 0) __empty();
    __items[__count - 1].~T();
    __vacate(__items + __count - 1, sizeof(T));
    __count--;
  }

  void resize(size_t count) {
    if (count <= __count) return __shorten(count);
    APPEND(count - __count, ())
  }
  void resize(size_t count, const T &value) {
    if (count <= __count) return __shorten(count);
    APPEND(count - __count, (value))
  }
  void clear() { __shorten(0); }
  void flip() {
    for (int i = 0; i < __count; i++) __items[i] = !__items[i];
  }

  iterator insert(const_iterator place, const T &value) {
    int at = __index_of(place, 1);
    if (at == __count || __count == __capacity) {
      __insert(at, &value, 1);
    } else {
      T held = value;
      __insert(at, &held, 1);
    }
    return begin() + at;
  }
  template <class Iterator> iterator insert(const_iterator place, Iterator first, Iterator last) {
    int at = __index_of(place, 1);
    vector added(first, last);
    __insert(at, added.__items, added.__count);
    return begin() + at;
  }
  SEQUENCE_INSERTIONS

  iterator erase(const_iterator first, const_iterator last) {
    int at = __index_of(first, 1), count = __index_of(last, 1) - at;
    if (count < 0) __bad_position();
    if (count > 0) copy(__items + at + count, __items + __count, __items + at);
    __shorten(__count - count);
    return begin() + at;
  }
  iterator erase(const_iterator place) { return erase(begin() + __index_of(place, 0), place + 1); }
};
