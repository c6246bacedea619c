// A list that is reached only from its front.
template <class T> class forward_list {
  list<T> __elements;
  typedef T __list;
  // Where `before_begin` stands, which must differ from `end`. Each change has it lead to the first element again.
  __node *__gate;

  template <class Result> Result __changed(Result result) {
    __gate->next = __elements.__items->next;
    return result;
  }

public:
  RING_TYPES(T)
  ELEMENT_TYPES(T)
  CONSTANT_ENDS

#define MADE_OF(...) : __elements(__VA_ARGS__), __gate(__new_node(0)) { __changed(0); }
  forward_list() MADE_OF()
  explicit forward_list(size_t count) MADE_OF(count)
  forward_list(size_t count, const T &value) MADE_OF(count, value)
  forward_list(initializer_list<T> all) MADE_OF(all)
  forward_list(const forward_list &other) MADE_OF(other.__elements)
  template <class Iterator> forward_list(RANGE) MADE_OF(first, last)
  MOVES(forward_list)
  ~forward_list() { __delete(__gate); }
  forward_list &operator=(const forward_list &other) { return *this = forward_list(other); }
  void swap(forward_list &other) { __swap_bytes(*this, other); }

#define FORWARD_ACCESS(Place, qualifier) \
  Place before_begin() qualifier { return Place(__gate); } \
  Place begin() qualifier { return __elements.begin(); } \
  Place end() qualifier { return __elements.end(); } \
  qualifier T &front() qualifier { return __elements.front(); }
  FORWARD_ACCESS(iterator, )
  FORWARD_ACCESS(const_iterator, const)
  const_iterator cbefore_begin() const { return before_begin(); }
  bool empty() const { return __elements.empty(); }
  bool operator==(const forward_list &other) const { return __elements == other.__elements; }
  bool operator<(const forward_list &other) const { return __elements < other.__elements; }
  COMPARISONS(const forward_list &)

#define AS_IN_LIST(name, parameters, ...) void name parameters { __elements.name(__VA_ARGS__); __changed(0); }
  AS_IN_LIST(push_front, (const T &value), value)
  AS_IN_LIST(push_front, (T &&value), move(value))
  AS_IN_LIST(remove, (const T &value), value)
  AS_IN_LIST(resize, (size_t count, const T &value = T()), count, value)
  AS_IN_LIST(assign, (size_t count, const T &value), count, value)
  AS_IN_LIST(assign, (initializer_list<T> all), all)
  template <class Iterator> AS_IN_LIST(assign, (RANGE), first, last)
  template <class Test> AS_IN_LIST(remove_if, (Test passes), passes)
  FORWARDING AS_IN_LIST(emplace_front, (ARGUMENTS), FORWARDED)
  FORWARDING AS_IN_LIST(sort, (ARGUMENTS), FORWARDED)
  FORWARDING AS_IN_LIST(unique, (ARGUMENTS), FORWARDED)
  AS_IN_LIST(pop_front, ())
  AS_IN_LIST(reverse, ())
  AS_IN_LIST(clear, ())

  FORWARDING void merge(forward_list &from, ARGUMENTS) {
    __elements.merge(from.__elements, FORWARDED);
    __changed(from.__changed(0));
  }
  void splice_after(const_iterator place, forward_list &from) {
    __elements.splice(__after(place), from.__elements);
    __changed(from.__changed(0));
  }

  const_iterator __after(const_iterator place) const {
    if (place == end()) __bad_position();
    return ++place;
  }

  // Each gives the last element that it has added.
#define INSERT_AFTER(call, ...) { \
    const_iterator after = __after(place); \
    __elements.call(after, __VA_ARGS__); \
    return __changed(iterator(after == begin() ? __gate : NODE_OF(after)->previous)); \
  }
  iterator insert_after(const_iterator place, const T &value) INSERT_AFTER(insert, value)
  iterator insert_after(const_iterator place, T &&value) INSERT_AFTER(insert, move(value))
  iterator insert_after(const_iterator place, size_t count, const T &value) INSERT_AFTER(insert, count, value)
  iterator insert_after(const_iterator place, initializer_list<T> all) INSERT_AFTER(insert, all)
  template <class Iterator> iterator insert_after(const_iterator place, RANGE) INSERT_AFTER(insert, first, last)
  FORWARDING iterator emplace_after(const_iterator place, ARGUMENTS) INSERT_AFTER(emplace, FORWARDED)
  iterator erase_after(const_iterator place) { return __changed(__elements.erase(__after(place))); }
  iterator erase_after(const_iterator place, const_iterator last) { return __changed(__elements.erase(__after(place), last)); }
};
