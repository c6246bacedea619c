#define CHUNK 16

template <class T> class __deque_iterator {
  T *const *__chunks;
  int __at;

public:
  typedef T value_type;
  __deque_iterator() : __chunks(0), __at(0) {}
  __deque_iterator(T *const *chunks, int at) : __chunks(chunks), __at(at) {}
  template <class U>
  __deque_iterator(const __deque_iterator<U> &other) : __chunks((T *const *)other.__chunks), __at(other.__at) {}
  T &operator*() const { return __chunks[__at / CHUNK][__at % CHUNK]; }
  T *operator->() const { return &**this; }
  T &operator[](int n) const { return __chunks[(__at + n) / CHUNK][(__at + n) % CHUNK]; }
  ITERATOR_OPERATORS(__deque_iterator, +, ++, --)
};

CAN_JUMP(__deque_iterator<T>)

#define SLOT(index) (__items[(__first + (index)) / CHUNK] + (__first + (index)) % CHUNK)

// Elements lie in chunks and never move, so a reference to one outlasts any push.
template <class T> class deque {
  typedef T __list;
  enum { __chunk = CHUNK };
  int __count, __first, __chunks;
  T **__items;
  PADDING(56)

  // Makes room at both ends. Chunks that have been left behind are freed, but for the nearest:
  // a reference to what has just been popped works under g++, and so gets only a warning.
  void __recentre() {
    int low = __first / CHUNK - 1, kept = __count / CHUNK + 4, margin = kept / 2;
    T **fresh = (T **)__new((kept + 2 * margin) * sizeof(T *));
    for (int i = 0; i < kept + 2 * margin; i++) fresh[i] = 0;
    for (int i = 0; i < __chunks; i++) {
      if (i >= low && i < low + kept) fresh[i - low + margin] = __items[i];
      else __delete(__items[i]);
    }
    __delete(__items);
    __items = fresh;
    __chunks = kept + 2 * margin;
    __first += (margin - low) * CHUNK;
  }

  T *__room_at(int index) {
    int at = __first + index;
    if (at < 0 || at >= __chunks * CHUNK) {
      __recentre();
      at = __first + index;
    }
    T *chunk = __items[at / CHUNK];
    if (!chunk) chunk = __items[at / CHUNK] = (T *)__new(CHUNK * sizeof(T));
    return chunk + at % CHUNK;
  }

#define REMOVE(index) { \
    int at = __first + (index); \
    T *slot = __items[at / CHUNK] + at % CHUNK; \
    slot->~T(); \
    __vacate(slot, sizeof(T)); \
  }

  void __shorten(int count) {
    for (int i = count; i < __count; i++) REMOVE(i)
    __count = count;
  }

public:
  typedef __deque_iterator<T> iterator;
  typedef __deque_iterator<const T> const_iterator;

  deque() : __count(0), __first(0), __chunks(0), __items(0) {}
  explicit deque(size_t count) : deque() { resize(count); }
  deque(size_t count, const T &value) : deque() { resize(count, value); }
  deque(const deque &other) : deque(other.begin(), other.end()) {}
  deque(initializer_list<T> all) : deque(all.begin(), all.end()) {}
  template <class Iterator> deque(Iterator first, Iterator last) : deque() {
    for (; first != last; ++first) emplace_back(*first);
  }
  ~deque() {
    if (!__is_trivial(*__items)) __shorten(0);
    for (int i = 0; i < __chunks; i++) __delete(__items[i]);
    __delete(__items);
  }

  MOVES(deque)
  deque &operator=(const deque &other) {
    if (this != &other) assign(other.begin(), other.end());
    return *this;
  }
  template <class Iterator> void assign(Iterator first, Iterator last) {
    int count = 0;
    for (; first != last; ++first, count++) {
      if (count < __count) *SLOT(count) = *first;
      else emplace_back(*first);
    }
    if (count < __count) __shorten(count);
  }
  void assign(size_t count, const T &value) { *this = deque(count, value); }

  iterator begin() { return iterator(__items, __first); }
  iterator end() { return iterator(__items, __first + __count); }
  const_iterator begin() const { return const_iterator((const T *const *)__items, __first); }
  const_iterator end() const { return begin() + __count; }
  SEQUENCE_MEMBERS(deque, T, "deque::_M_range_check: __n (which is %zu)>= this->size() (which is %zu)")
  SEQUENCE_COMPARISONS(deque)

  T &operator[](size_t index) {
    if (index >= __count) __out_of_range(index, __count);
    return *SLOT((int)index);
  }
  const T &operator[](size_t index) const {
    if (index >= __count) __out_of_range(index, __count);
    return *SLOT((int)index);
  }
  T &front() { if (__count == 0) __empty(); return *SLOT(0); }
  T &back() { if (__count == 0) __empty(); return *SLOT(__count - 1); }
  const T &front() const { if (__count == 0) __empty(); return *SLOT(0); }
  const T &back() const { if (__count == 0) __empty(); return *SLOT(__count - 1); }

#define PUSH_BACK(...) new (__room_at(__count)) T(__VA_ARGS__); __count++;
#define PUSH_FRONT(...) new (__room_at(-1)) T(__VA_ARGS__); __first--; __count++;
#define PUSH_ON_DEQUE(parameter, value) \
  void push_back(parameter) { PUSH_BACK(value) } \
  void push_front(parameter) { PUSH_FRONT(value) } \
  iterator insert(const_iterator place, parameter) { return emplace(place, value); }

  COPYING_OR_MOVING(PUSH_ON_DEQUE, T)
  FORWARDING T &emplace_back(ARGUMENTS) { PUSH_BACK(FORWARDED) return *SLOT(__count - 1); }
  FORWARDING T &emplace_front(ARGUMENTS) { PUSH_FRONT(FORWARDED) return *SLOT(0); }
  void pop_back() {
    if (__count == 0) __empty();
    REMOVE(__count - 1)
    __count--;
  }
  void pop_front() {
    if (__count == 0) __empty();
    REMOVE(0)
    __first++;
    __count--;
  }

  void resize(size_t count) {
    if ((long)count < 0) __negative_size(count);
    while (__count < count) emplace_back();
    __shorten(count);
  }
  void resize(size_t count, const T &value) {
    if ((long)count < 0) __negative_size(count);
    while (__count < count) push_back(value);
    __shorten(count);
  }
  void shrink_to_fit() {}
  void clear() { __shorten(0); }

  // The elements on the shorter side make way.
  FORWARDING iterator emplace(const_iterator place, ARGUMENTS) {
    int at = __index_of(place, 1);
    if (at == 0) emplace_front(FORWARDED);
    else if (at == __count) emplace_back(FORWARDED);
    else {
      T held(FORWARDED);
      if (at < __count / 2) push_front(move(front())), move(begin() + 2, begin() + at + 1, begin() + 1);
      else push_back(move(back())), move_backward(begin() + at, end() - 2, end() - 1);
      *SLOT(at) = move(held);
    }
    return begin() + at;
  }
  template <class Iterator> iterator insert(const_iterator place, Iterator first, Iterator last) {
    int at = __index_of(place, 1), old = __count;
    vector<T> added(first, last);
    if (at == 0) {
      for (int i = added.__count - 1; i >= 0; i--) push_front(move(added[i]));
      return begin();
    }
    for (T &one : added) push_back(move(one));
    if (at < old) rotate(begin() + at, begin() + old, end());
    return begin() + at;
  }
  iterator insert(const_iterator place, size_t count, const T &value) {
    vector<T> added(count, value);
    return insert(place, make_move_iterator(added.begin()), make_move_iterator(added.end()));
  }
  LISTED_INSERTIONS

  iterator erase(const_iterator first, const_iterator last) {
    int at = __index_of(first, 1), count = __index_of(last, 1) - at;
    if (count < 0) __bad_position();
    if (count == 0) return begin() + at;
    if (count == 1 ? at < __count / 2 : at <= (__count - count) / 2) {
      move_backward(begin(), begin() + at, begin() + at + count);
      while (count-- > 0) pop_front();
    } else {
      move(begin() + at + count, end(), begin() + at);
      __shorten(__count - count);
    }
    return begin() + at;
  }
  iterator erase(const_iterator place) { return erase(begin() + __index_of(place, 0), place + 1); }
};
