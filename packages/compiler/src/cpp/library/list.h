template <class T> class list : public __ring<T, true> {
  typedef T __list;
  PADDING(8)

  __node *__adopt(__node *next, __node *node) {
    if (next != __items && next->parent != __items) __bad_position();
    __link_before(next, node);
    node->parent = __items;
    __count++;
    return node;
  }

  __node *__remove(__node *node) {
    __node *next = node->next;
    __unlink(node);
    __count--;
    __discard(node);
    return next;
  }

  // Takes a node from a list, which may be this one.
  void __take(__node *next, list &from, __node *node) {
    if (node == next) return;
    __unlink(node);
    from.__count--;
    __adopt(next, node);
  }

  // Merges the runs that begin at `left` and at `right`, and gives the first node of the result.
  template <class Order> __node *__merge(__node *left, __node *right, __node *end, Order &before) {
    __node *front = left->previous;
    while (left != right && right != end) {
      if (before(ELEMENT(T, right), ELEMENT(T, left))) {
        right = right->next;
        __node *moved = right->previous;
        __unlink(moved);
        __link_before(left, moved);
      } else left = left->next;
    }
    return front->next;
  }

  template <class Order> __node *__sort(__node *first, int count, Order &before) {
    if (count < 2) return first;
    __node *middle = first, *end = first;
    for (int i = 0; i < count; i++, end = end->next)
      if (i == count / 2) middle = end;
    first = __sort(first, count / 2, before);
    return __merge(first, __sort(middle, count - count / 2, before), end, before);
  }

public:
  RING_TYPES(T)
  ELEMENT_TYPES(T)
  REVERSED_ENDS
  SEQUENCE_COMPARISONS(list)

  list() {}
  explicit list(size_t count) { resize(count); }
  list(size_t count, const T &value) { resize(count, value); }
  list(const list &other) { insert(end(), other.begin(), other.end()); }
  list(initializer_list<T> all) { insert(end(), all); }
  template <class Iterator> list(RANGE) { insert(end(), first, last); }

  MOVES(list)
  list &operator=(const list &other) {
    if (this != &other) assign(other.begin(), other.end());
    return *this;
  }
  template <class Iterator> void assign(RANGE) {
    iterator to = begin();
    for (; first != last && to != end(); ++first, ++to) *to = *first;
    insert(erase(to, end()), first, last);
  }
  void assign(size_t count, const T &value) {
    fill(begin(), end(), value);
    resize(count, value);
  }
  void swap(list &other) { __swap_bytes(*this, other); }

#define LIST_END(qualifier, name, link) \
  qualifier T &name() qualifier { if (__count == 0) __empty(); return ELEMENT(T, __items->link); }
  LIST_END(, front, next) LIST_END(const, front, next) LIST_END(, back, previous) LIST_END(const, back, previous)

  FORWARDING iterator emplace(const_iterator place, ARGUMENTS) {
    NEW_NODE(FORWARDED)
    return iterator(__adopt(NODE_OF(place), node));
  }
  FORWARDING T &emplace_back(ARGUMENTS) { NEW_NODE(FORWARDED) return ELEMENT(T, __adopt(__items, node)); }
  FORWARDING T &emplace_front(ARGUMENTS) { NEW_NODE(FORWARDED) return ELEMENT(T, __adopt(__items->next, node)); }

#define PUT_IN_LIST(parameter, value) \
  void push_back(parameter) { emplace_back(value); } \
  void push_front(parameter) { emplace_front(value); } \
  iterator insert(const_iterator place, parameter) { return emplace(place, value); }
  COPYING_OR_MOVING(PUT_IN_LIST, T)
  LISTED_INSERTIONS

  iterator insert(const_iterator place, size_t count, const T &value) {
    list added(count, value);
    return __insert_all(place, added);
  }
  template <class Iterator> iterator insert(const_iterator place, RANGE) {
    list added;
    for (; first != last; ++first) added.emplace_back(*first);
    return __insert_all(place, added);
  }
  iterator __insert_all(const_iterator place, list &added) {
    __node *front = NODE_OF(place)->previous;
    splice(place, added);
    return iterator(front->next);
  }

  void pop_back() { if (__count == 0) __empty(); __remove(__items->previous); }
  void pop_front() { if (__count == 0) __empty(); __remove(__items->next); }
  iterator erase(const_iterator place) {
    if (NODE_OF(place)->parent != __items) __bad_position();
    return iterator(__remove(NODE_OF(place)));
  }
  iterator erase(const_iterator first, const_iterator last) {
    while (first != last) first = erase(first);
    return iterator(NODE_OF(last));
  }
  void clear() { __discard_all(false); }

#define RESIZE_LIST(arguments) { \
    if ((long)count < 0) __negative_size(count); \
    if (count < __count) erase(prev(end(), __count - count), end()); \
    while (__count < count) emplace_back arguments; \
  }
  void resize(size_t count) RESIZE_LIST(())
  void resize(size_t count, const T &value) RESIZE_LIST((value))

  void splice(const_iterator place, list &&from) { splice(place, from); }
  void splice(const_iterator place, list &from) { splice(place, from, from.begin(), from.end()); }
  void splice(const_iterator place, list &from, const_iterator one) { splice(place, from, one, next(one)); }
  void splice(const_iterator place, list &from, const_iterator first, const_iterator last) {
    while (first != last) {
      __node *node = NODE_OF(first);
      if (node->parent != from.__items) __bad_position();
      ++first;
      __take(NODE_OF(place), from, node);
    }
  }

  // What is removed lasts to the end, since `value` may be one of the elements.
#define REMOVE_WHERE(isRemoved) { \
    list removed; \
    for (__node *next = __items->next, *node; (node = next) != __items;) { \
      next = node->next; \
      if (isRemoved) removed.__take(removed.__items, *this, node); \
    } \
  }
  void remove(const T &value) REMOVE_WHERE(ELEMENT(T, node) == value)
  template <class Test> void remove_if(Test passes) REMOVE_WHERE(passes(ELEMENT(T, node)))
  template <class Same> void unique(Same same)
  REMOVE_WHERE(node->previous != __items && same(ELEMENT(T, node->previous), ELEMENT(T, node)))
  void unique() { unique(__same()); }

  void reverse() {
    for (__node *last = __items->previous; __items->next != last;) __take(last->next, *this, __items->next);
  }
  template <class Order> void merge(list &from, Order before) {
    if (this == &from) return;
    iterator added = __insert_all(end(), from);
    __merge(__items->next, NODE_OF(added), __items, before);
  }
  void merge(list &from) { merge(from, __ascending()); }
  template <class Order> void sort(Order before) { __sort(__items->next, __count, before); }
  void sort() { sort(__ascending()); }
};
