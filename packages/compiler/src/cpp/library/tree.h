// A red-black tree over a ring of nodes. The root is `child[0]` of the node that closes the ring.
#define SIDE_OF(node) ((node)->parent->child[1] == (node))
#define IS_RED(node) ((node) && (node)->isRed)

void __hang(__node *parent, int side, __node *node) {
  parent->child[side] = node;
  if (node) node->parent = parent;
}

// The node takes its parent's place.
void __lift(__node *node) {
  __node *parent = node->parent;
  int side = SIDE_OF(node);
  __hang(parent, side, node->child[!side]);
  __hang(parent->parent, SIDE_OF(parent), node);
  __hang(node, !side, parent);
}

// Puts a new node just before `next`.
void __plant(__node *end, __node *next, __node *node) {
  if (next->child[0]) __hang(next->previous, 1, node);
  else __hang(next, 0, node);
  __link_before(next, node);
  for (node->isRed = true; node->parent->isRed;) {
    __node *parent = node->parent, *above = parent->parent, *uncle = above->child[!SIDE_OF(parent)];
    above->isRed = true;
    if (IS_RED(uncle)) {
      parent->isRed = uncle->isRed = false;
      node = above;
      continue;
    }
    if (SIDE_OF(node) != SIDE_OF(parent)) __lift(parent = node);
    __lift(parent);
    parent->isRed = false;
    break;
  }
  end->child[0]->isRed = false;
}

// The paths down one side of `parent` have a black node too few.
void __blacken(__node *parent, int side) {
  for (; !parent->isEnd && !IS_RED(parent->child[side]); side = SIDE_OF(parent), parent = parent->parent) {
    __node *sibling = parent->child[!side];
    if (sibling->isRed) {
      sibling->isRed = false;
      parent->isRed = true;
      __lift(sibling);
      sibling = parent->child[!side];
    }
    sibling->isRed = true;
    if (!IS_RED(sibling->child[0]) && !IS_RED(sibling->child[1])) continue;
    if (!IS_RED(sibling->child[!side])) __lift(sibling = sibling->child[side]);
    sibling->isRed = parent->isRed;
    parent->isRed = sibling->child[!side]->isRed = false;
    return __lift(sibling);
  }
  if (parent->child[side]) parent->child[side]->isRed = false;
}

void __uproot(__node *node) {
  // A node with two children gives its place to the next one, which has at most one.
  __node *leaving = node->child[0] && node->child[1] ? node->next : node, *parent = leaving->parent;
  int side = SIDE_OF(leaving), wasRed = leaving->isRed;
  __hang(parent, side, leaving->child[!leaving->child[0]]);
  if (leaving != node) {
    if (parent == node) parent = leaving;
    __hang(leaving, 0, node->child[0]);
    __hang(leaving, 1, node->child[1]);
    __hang(node->parent, SIDE_OF(node), leaving);
    leaving->isRed = node->isRed;
  }
  __unlink(node);
  if (!wasRed) __blacken(parent, side);
}

// Where a key belongs in a tree or a hash table. `found` has an equal key, or is null.
struct __place {
  __node *found, *next;
  size_t hash;
};

// An element begins with its key, in a map as in a set.
#define KEY(node) ELEMENT(const Key, node)

template <class T, class Key, class Order> class __tree : public __ring<T> {
  Order __before;
  PADDING(24)

#define DESCEND(goesLeft) { \
    __node *bound = __items; \
    for (__node *node = bound->child[0]; node;) { \
      if (goesLeft) bound = node, node = node->child[0]; \
      else node = node->child[1]; \
    } \
    return bound; \
  }
  __node *__lower(const Key &key) const DESCEND(!__before(KEY(node), key))
  __node *__upper(const Key &key) const DESCEND(__before(key, KEY(node)))

  __node *__find(const Key &key) const {
    __node *node = __lower(key);
    return node == __items || __before(key, KEY(node)) ? __items : node;
  }

  __place __place_of(const Key &key) const {
    __node *next = __upper(key), *previous = next->previous;
    return {previous == __items || __before(KEY(previous), key) ? 0 : previous, next, 0};
  }

  // Among equal keys it goes as near before `hint` as it can, or else last.
  __place __place_among(const Key &key, __node *hint) const {
    if (hint && hint != __items && __before(KEY(hint), key)) return {0, __lower(key), 0};
    bool fits = hint && (hint->previous == __items || !__before(key, KEY(hint->previous)));
    return {0, fits ? hint : __upper(key), 0};
  }

  __node *__attach(__node *node, const __place &place) {
    __plant(__items, place.next, node);
    __count++;
    return node;
  }

  void __detach(__node *node) {
    __node *top = node;
    while (!top->isEnd) top = top->parent;
    if (top != __items) __bad_position();
    __uproot(node);
    __count--;
  }

  void __expect(int) {}

  void __copy(const __node *model, __node *parent, int side) {
    if (!model) return;
    NEW_NODE(ELEMENT(const T, model))
    node->isRed = model->isRed;
    __hang(parent, side, node);
    __link_before(side ? parent->next : parent, node);
    __count++;
    __copy(model->child[1], node, 1);
    __copy(model->child[0], node, 0);
  }

public:
  RING_TYPES(T)
  REVERSED_ENDS
  typedef Order key_compare;

  explicit __tree(const Order &before) : __before(before) {}
  __tree(const __tree &other) : __before(other.__before) { __copy(other.__items->child[0], __items, 0); }
  __tree(__tree &&other) noexcept : __ring(move(other)), __before(other.__before) {}
  ~__tree() { clear(); }
  __tree &operator=(const __tree &other) {
    if (this == &other) return *this;
    clear();
    __before = other.__before;
    __copy(other.__items->child[0], __items, 0);
    return *this;
  }
  __tree &operator=(__tree &&other) noexcept {
    clear();
    __swap_bytes(*this, other);
    return *this;
  }

  void clear() {
    __discard_all(true);
    __items->child[0] = 0;
  }
  Order key_comp() const { return __before; }

#define BOUNDS(Place, qualifier) \
  Place lower_bound(const Key &key) qualifier { return Place(__lower(key)); } \
  Place upper_bound(const Key &key) qualifier { return Place(__upper(key)); } \
  pair<Place, Place> equal_range(const Key &key) qualifier { return pair<Place, Place>(lower_bound(key), upper_bound(key)); }
  BOUNDS(iterator, )
  BOUNDS(const_iterator, const)
};
