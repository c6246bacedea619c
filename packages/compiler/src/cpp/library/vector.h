size_t __grown_capacity(int count, size_t added) { return count + (added > count ? added : count); }

// Copies `size` bytes, and leaves a gap in the copy after the first `at`.
void __relocate(char *to, const char *from, int at, int gap, int size) {
  if (at > 0) memcpy(to, from, at);
  if (at < size) memcpy(to + at + gap, from + at, size - at);
}

// It grows as g++'s does, so elements are copied and references go stale at the same moments.
template <class T> class vector {
  typedef T __list;
  int __count, __capacity;
  T *__items;
  PADDING((is_same_v<T, bool> ? 24 : 8))

// A method would be compiled again for each type of element.
#define ALLOCATE(count) (T *)__new_elements(count, sizeof(T))
#define GROWN(added) __grown_capacity(__count, added)
#define DESTROY_FROM(from) \
  if constexpr (!__is_trivial(__items)) \
    for (int i = from; i < __count; i++) __items[i].~T();

  // Makes the elements from `from` up to `to` anew at `fresh`. Those that are only copied still have to be destroyed.
  void __carry(T *fresh, int from, int to) {
    for (T *old = __items + from; old != __items + to; old++, fresh++) {
      if constexpr (__moves_safely(fresh)) new (fresh) T(move(*old)), old->~T();
      else new (fresh) T(*(const T *)old);
    }
  }

  // Moves to another block, and leaves a gap there at `at`, whose elements are made already.
  void __move_to(T *fresh, int capacity, int at, int gap) {
    if constexpr (__is_relocatable(fresh)) {
      __relocate((char *)fresh, (char *)__items, at * sizeof(T), gap * sizeof(T), __count * sizeof(T));
    } else if constexpr (__has_handlers(fresh) && !__moves_safely(fresh)) {
      __filling<T> added = {fresh + at, fresh, gap}, before = {fresh, 0, 0};
      for (; before.made < at; before.made++) new (fresh + before.made) T((const T &)__items[before.made]);
      const T *old = __items + at;
      FILL(fresh + at + gap, 0, __count - at, (*old), ++old)
      added.owned = 0, added.made = before.made = 0;
    } else {
      __carry(fresh, 0, at);
      __carry(fresh + at + gap, at, __count);
    }
    if constexpr (!__is_relocatable(fresh) && !__moves_safely(fresh)) { DESTROY_FROM(0) }
    __delete(__items);
    __items = fresh;
    __capacity = capacity;
  }

  // Moves the elements from `at` on to the right, within the block.
  void __shift(int at, int by) {
    int staying = max(at, __count - by);
    for (int i = staying; i < __count; i++) new (__items + i + by) T(move(__items[i]));
    move_backward(__items + at, __items + staying, __items + staying + by);
  }

  template <class Iterator> void __insert(int at, Iterator added, int count) {
    if (__count + count > __capacity) {
      T *fresh = ALLOCATE(GROWN(count));
      FILL(fresh + at, fresh, count, (*added), ++added)
      __move_to(fresh, GROWN(count), at, count);
    } else if (count > 0) {
      __shift(at, count);
      for (int i = at; i < at + count; i++, ++added) {
        if (i < __count) __items[i] = *added;
        else new (__items + i) T(*added);
      }
    }
    __count += count;
  }

  void __shorten(int count) {
    DESTROY_FROM(count)
    if (count < __count) __vacate(__items + count, (__count - count) * sizeof(T));
    __count = count;
  }

  template <class Iterator> void __start(Iterator first, size_t count) {
    T *items = ALLOCATE(count);
    FILL(items, items, (int)count, (*first), ++first)
    __items = items;
    __capacity = count;
    __count = count;
  }

  template <class Iterator> void __assign(Iterator first, size_t count) {
    if (count > __capacity) {
      vector fresh;
      fresh.__start(first, count);
      swap(fresh);
      return;
    }
    for (int i = 0; i < (int)count; i++, ++first) {
      if (i < __count) __items[i] = *first;
      else new (__items + i) T(*first);
    }
    __shorten(count);
  }

public:
  typedef __iterator<T> iterator;
  typedef __iterator<const T> const_iterator;

  vector() : __count(0), __capacity(0), __items(0) {}
#define REQUIRE_START REQUIRE_LENGTH(count, T, "cannot create std::vector larger than max_size()")
  explicit vector(size_t count) : __count(0), __capacity(0), __items(0) {
    REQUIRE_START
    resize(count);
  }
  vector(size_t count, const T &value) : __count(0), __capacity(count), __items(0) {
    REQUIRE_START
    __items = ALLOCATE(count);
    FILL(__items, __items, __capacity, (value), 0)
    __count = count;
  }
  vector(const vector &other) { __start(other.__items, other.__count); }
  vector(initializer_list<T> all) { __start(all.items, all.count); }
  template <class Iterator> vector(Iterator first, Iterator last) : vector() {
    if (!__is_read_once(first)) __start(first, distance(first, last));
    else for (; first != last; ++first) emplace_back(*first);
  }
  ~vector() {
    DESTROY_FROM(0)
    __delete(__items);
  }

  MOVES(vector)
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
  void assign(size_t count, const T &value) { __assign(__repeating<T>{&value}, count); }

  iterator begin() { return iterator(__items); }
  iterator end() { return iterator(__items + __count); }
  const_iterator begin() const { return const_iterator(__items); }
  const_iterator end() const { return const_iterator(__items + __count); }
  SEQUENCE_MEMBERS(vector, T, "vector::_M_range_check: __n (which is %zu) >= this->size() (which is %zu)")
  CONTIGUOUS_MEMBERS(T)
  size_t capacity() const { return __capacity; }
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
    REQUIRE_LENGTH(capacity, T, "vector::reserve")
    if (capacity > __capacity) __move_to(ALLOCATE(capacity), capacity, __count, 0);
  }
  void shrink_to_fit() {
    if (__capacity > __count) __move_to(ALLOCATE(__count), __count, __count, 0);
  }

// The new elements are made before the old ones move, since they may be copies of those.
#define APPEND(added, arguments) \
  int capacity = __count + (added) > __capacity ? GROWN(added) : 0; \
  T *items = capacity ? ALLOCATE(GROWN(added)) : __items; \
  FILL(items + __count, capacity ? items : 0, added, arguments, 0) \
  if (capacity) __move_to(items, capacity, __count, added); \
  __count += (added);
#define GROW_BY_ONE(arguments) \
  int capacity = GROWN(1); \
  T *items = ALLOCATE(capacity); \
  if constexpr (__has_handlers(items)) { FILL(items + __count, items, 1, arguments, 0) } \
  else new (items + __count) T arguments; \
  __move_to(items, capacity, __count, 1); \
  __count++;
#define APPEND_ONE(arguments, growing) \
  if (__count == __capacity) growing; \
  else new (__items + __count) T arguments, __count++;
#define PUSH_ON_VECTOR(parameter, value) \
  void __push_growing(parameter) { GROW_BY_ONE((value)) } \
  void push_back(parameter) { APPEND_ONE((value), __push_growing(value)) }

  COPYING_OR_MOVING(PUSH_ON_VECTOR, T)
  FORWARDING void __emplace_growing(ARGUMENTS) { GROW_BY_ONE((FORWARDED)) }
  FORWARDING T &emplace_back(ARGUMENTS) {
    APPEND_ONE((FORWARDED), __emplace_growing(FORWARDED))
    return __items[__count - 1];
  }
  void pop_back() {
    if (__count == 0) __empty();
    __items[__count - 1].~T();
    __vacate(__items + __count - 1, sizeof(T));
    __count--;
  }

  void resize(size_t count) {
    if (count <= __count) return __shorten(count);
    REQUIRE_LENGTH(count, T, "vector::_M_default_append")
    APPEND(count - __count, ())
  }
  void resize(size_t count, const T &value) {
    if (count <= __count) return __shorten(count);
    REQUIRE_LENGTH(count, T, "vector::_M_fill_insert")
    APPEND(count - __count, (value))
  }
  void clear() { __shorten(0); }
  void flip() {
    for (int i = 0; i < __count; i++) __items[i] = !__items[i];
  }

  // Where elements shift, the new one is made first, since it may be a copy of one of them.
  FORWARDING iterator emplace(const_iterator place, ARGUMENTS) {
    int at = __index_of(place, 1);
    if (at < __count && __count < __capacity) {
      T held(FORWARDED);
      return insert(place, move(held));
    }
    int capacity = __count == __capacity ? GROWN(1) : 0;
    T *items = capacity ? ALLOCATE(capacity) : __items;
    new (items + at) T(FORWARDED);
    if (capacity) __move_to(items, capacity, at, 1);
    __count++;
    return begin() + at;
  }
  iterator insert(const_iterator place, const T &value) { return emplace(place, value); }
  iterator insert(const_iterator place, T &&value) {
    int at = __index_of(place, 1);
    __insert(at, move_iterator<T *>(&value), 1);
    return begin() + at;
  }
  iterator insert(const_iterator place, size_t count, const T &value) {
    int at = __index_of(place, 1);
    if ((long)count < 0) __negative_size(count);
    T held = value;
    __insert(at, __repeating<T>{&held}, count);
    return begin() + at;
  }
  template <class Iterator> iterator insert(const_iterator place, Iterator first, Iterator last) {
    int at = __index_of(place, 1);
    if (!__is_read_once(first)) __insert(at, first, distance(first, last));
    else for (int i = at; first != last; ++first) emplace(begin() + i++, *first);
    return begin() + at;
  }
  LISTED_INSERTIONS

  iterator erase(const_iterator first, const_iterator last) {
    int at = __index_of(first, 1), count = __index_of(last, 1) - at;
    if (count < 0) __bad_position();
    if (count > 0) move(__items + at + count, __items + __count, __items + at);
    __shorten(__count - count);
    return begin() + at;
  }
  iterator erase(const_iterator place) { return erase(begin() + __index_of(place, 0), place + 1); }
};
