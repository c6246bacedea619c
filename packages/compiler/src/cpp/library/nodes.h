// What list, set and map stand on. Each element has a block of its own, and follows its links there.
// The nodes form a ring in the order in which they are walked, closed by one that has no element.
struct __node {
  __node *next, *previous;
  // A tree uses these, and a hash table `hash`. In a list, `parent` is the node that closes the ring.
  __node *child[2];
  union { __node *parent; size_t hash; };
  int isRed;
  // g++ goes round from the end of a list to its start, and astray from the end of any other.
  bool isEnd, isDeadEnd;
};

#define NODE_OF(place) ((__node *)(place).__at - 1)
#define ELEMENT(Type, node) (*(Type *)((node) + 1))

void __link_before(__node *next, __node *node) {
  node->next = next;
  node->previous = next->previous;
  next->previous->next = node;
  next->previous = node;
}

void __unlink(__node *node) {
  node->previous->next = node->next;
  node->next->previous = node->previous;
}

__node *__new_node(size_t elementSize) {
  __node *node = (__node *)__new(sizeof(__node) + elementSize);
  node->next = node->previous = node;
  node->child[0] = node->child[1] = node->parent = 0;
  node->isRed = node->isDeadEnd = false;
  node->isEnd = elementSize == 0;
  return node;
}

// It points at the element, so that a debugger shows it as a pointer.
template <class T> class __node_iterator {
  T *__at;

public:
  typedef T value_type;
  typedef bidirectional_iterator_tag iterator_category;
  __node_iterator() : __at(0) {}
  explicit __node_iterator(__node *node) : __at((T *)(node + 1)) {}
  template <class U> __node_iterator(const __node_iterator<U> &other) : __at(other.__at) {}
  T &operator*() const { if (NODE_OF(*this)->isEnd) __past_the_end(); return *__at; }
  T *operator->() const { if (NODE_OF(*this)->isEnd) __past_the_end(); return __at; }
  __node_iterator &operator++() {
    if (NODE_OF(*this)->isDeadEnd) __past_the_end();
    __at = (T *)(NODE_OF(*this)->next + 1);
    return *this;
  }
  __node_iterator &operator--() { __at = (T *)(NODE_OF(*this)->previous + 1); return *this; }
  __node_iterator operator++(int) { __node_iterator old = *this; ++*this; return old; }
  __node_iterator operator--(int) { __node_iterator old = *this; --*this; return old; }
  template <class U> bool operator==(const __node_iterator<U> &other) const { return __at == other.__at; }
  template <class U> bool operator!=(const __node_iterator<U> &other) const { return __at != other.__at; }
};

template <class T> T *__bare(__node_iterator<T> place) {
  __refuse_jump(place.__at);
  return 0;
}

// Declares `node`, with an element made of the arguments.
#define NEW_NODE(...) \
  __node *node = __new_node(sizeof(T)); \
  __construct(&ELEMENT(T, node), __VA_ARGS__);

template <class T, bool goesRound = false> class __ring {
  int __count;
  // The node that closes the ring.
  __node *__items;
  static_assert(sizeof(__node) % 16 == 0, "An element of any type can follow the links.");

  void __discard(__node *node) {
    ELEMENT(T, node).~T();
    __delete(node);
  }

  void __discard_all(bool isBackwards) {
    __count = 0;
    for (__node *node; (node = isBackwards ? __items->previous : __items->next) != __items;) {
      __unlink(node);
      __discard(node);
    }
  }

public:
  typedef __node_iterator<T> iterator;
  typedef __node_iterator<const T> const_iterator;

  __ring() : __count(0), __items(__new_node(0)) { __items->isDeadEnd = !goesRound; }
  __ring(__ring &&other) noexcept : __ring() { __swap_bytes(*this, other); }
  ~__ring() {
    __discard_all(false);
    __delete(__items);
  }

  size_t size() const { return __count; }
  size_t max_size() const { return LONG_MAX / (sizeof(T) + 16); }
  bool empty() const { return __count == 0; }
  iterator begin() { return iterator(__items->next); }
  iterator end() { return iterator(__items); }
  const_iterator begin() const { return const_iterator(__items->next); }
  const_iterator end() const { return const_iterator(__items); }
  CONSTANT_ENDS
};

#define RING_TYPES(T) \
  typedef __node_iterator<T> iterator; \
  typedef __node_iterator<const T> const_iterator;
