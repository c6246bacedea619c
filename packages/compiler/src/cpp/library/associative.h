// The sets and the maps. Each is a `__tree` or a `__table`, with one or many elements for a key.

// What `extract` gives: the element that was taken out, or none.
template <class Key, class Element> class __extracted {
  vector<Element> __held;

public:
  __extracted() {}
  explicit __extracted(const Element &element) { __held.emplace_back(move((Element &)element)); }
  bool empty() const { return __held.empty(); }
  explicit operator bool() const { return !empty(); }
  Element &value() { return __held.front(); }
  Key &key() { return (Key &)value().first; }
  auto &mapped() { return value().second; }
};

// `Element` is the value type, and `T` is that as it is stored: a set's elements are const.
#define KEYED_MEMBERS(Self) \
  RING_TYPES(T) \
  ELEMENT_TYPES(Element) \
  typedef Key key_type; \
  void swap(Self &other) { __swap_bytes(*this, other); } \
  iterator find(const Key &key) { return iterator(__find(key)); } \
  const_iterator find(const Key &key) const { return const_iterator(__find(key)); } \
  bool contains(const Key &key) const { return __find(key) != __items; } \
  void insert(initializer_list<Element> all) { insert(all.begin(), all.end()); } \
  iterator erase(const_iterator place) { \
    __node *node = NODE_OF(place), *next = node->next; \
    if (node->isEnd) __bad_position(); \
    __detach(node); \
    __discard(node); \
    return iterator(next); \
  } \
  __extracted<Key, Element> extract(const_iterator place) { \
    __extracted<Key, Element> taken(*place); \
    erase(place); \
    return taken; \
  } \
  __extracted<Key, Element> extract(const Key &key) { return contains(key) ? extract(find(key)) : __extracted<Key, Element>(); } \
  template <class E> void insert(__extracted<Key, E> &&taken) { if (taken) insert(move(taken.value())); } \
  template <class Other> void merge(Other &from) { \
    for (auto place = from.begin(); place != from.end();) { \
      int before = __count; \
      insert(*place); \
      place = __count > before ? from.erase(place) : next(place); \
    } \
  } \
  iterator erase(const_iterator first, const_iterator last) { \
    while (first != last) first = erase(first); \
    return iterator(NODE_OF(last)); \
  }

// Returns the element that has the key, which is first made if there is none.
#define FIND_OR_MAKE(key, make) \
  __place place = __place_of(key); \
  if (place.found) return pair<iterator, bool>(iterator(place.found), false); \
  make \
  return pair<iterator, bool>(iterator(__attach(node, place)), true);

#define INSERT_UNIQUE(parameter, given) \
  pair<iterator, bool> insert(parameter) { FIND_OR_MAKE(*(const Key *)&value, NEW_NODE(given)) } \
  iterator insert(const_iterator, parameter) { return insert(given).first; }

#define UNIQUE_KEYS \
  COPYING_OR_MOVING(INSERT_UNIQUE, Element) \
  FORWARDING pair<iterator, bool> emplace(ARGUMENTS) { \
    NEW_NODE(FORWARDED) \
    __place place = __place_of(KEY(node)); \
    if (place.found) __discard(node); \
    return pair<iterator, bool>(iterator(place.found ? place.found : __attach(node, place)), !place.found); \
  } \
  FORWARDING iterator emplace_hint(const_iterator, ARGUMENTS) { return emplace(FORWARDED).first; } \
  template <class Iterator> void insert(RANGE) { \
    for (; first != last; ++first) insert(*first); \
  } \
  size_t count(const Key &key) const { return __find(key) != __items; } \
  size_t erase(const Key &key) { \
    __node *node = __find(key); \
    if (node == __items) return 0; \
    erase(const_iterator(node)); \
    return 1; \
  }

#define INSERT_AMONG(parameter, value) \
  iterator insert(parameter) { return emplace(value); } \
  iterator insert(const_iterator hint, parameter) { return emplace_hint(hint, value); }

#define EQUAL_KEYS \
  COPYING_OR_MOVING(INSERT_AMONG, Element) \
  iterator __add(__node *node, __node *hint) { return iterator(__attach(node, __place_among(KEY(node), hint))); } \
  FORWARDING iterator emplace(ARGUMENTS) { NEW_NODE(FORWARDED) return __add(node, 0); } \
  FORWARDING iterator emplace_hint(const_iterator hint, ARGUMENTS) { NEW_NODE(FORWARDED) return __add(node, NODE_OF(hint)); } \
  template <class Iterator> void insert(RANGE) { \
    if (!__is_read_once(first)) __expect(distance(first, last)); \
    for (; first != last; ++first) emplace(*first); \
  } \
  size_t count(const Key &key) const { \
    auto equals = equal_range(key); \
    return distance(equals.first, equals.second); \
  } \
  size_t erase(const Key &key) { \
    int before = __count; \
    auto equals = equal_range(key); \
    erase(equals.first, equals.second); \
    return before - __count; \
  }

#define IN_TREE(Self) \
  Self() : __tree(Order()) {} \
  explicit Self(const Order &before) : __tree(before) {} \
  Self(initializer_list<Element> all, const Order &before = Order()) : __tree(before) { insert(all); } \
  template <class Iterator> Self(RANGE, const Order &before = Order()) : __tree(before) { insert(first, last); } \
  Self &operator=(initializer_list<Element> all) { clear(); insert(all); return *this; } \
  typedef __reversed<iterator> reverse_iterator; \
  struct value_compare { \
    Order before; \
    bool operator()(const Element &a, const Element &b) const { return before(*(const Key *)&a, *(const Key *)&b); } \
  }; \
  value_compare value_comp() const { return {__before}; } \
  SEQUENCE_COMPARISONS(Self)

// One that takes equal keys makes room for a whole range at once.
#define TABLE_OPTIONS const Hash &hash = Hash(), const Same &same = Same()
#define IN_TABLE(Self, hasEqualKeys) \
  Self() : __table(0, Hash(), Same()) {} \
  explicit Self(size_t buckets, TABLE_OPTIONS) : __table(buckets, hash, same) {} \
  Self(initializer_list<Element> all, size_t buckets = 0, TABLE_OPTIONS) : Self(all.begin(), all.end(), buckets, hash, same) {} \
  template <class Iterator> Self(RANGE, size_t buckets = 0, TABLE_OPTIONS) : __table(0, hash, same) { \
    __spread(hasEqualKeys && !__is_read_once(first) ? max(buckets, (size_t)distance(first, last)) : buckets); \
    for (; first != last; ++first) insert(*first); \
  } \
  Self &operator=(initializer_list<Element> all) { \
    clear(); \
    if (__bucket_count < __buckets_to_hold(all.size())) reserve(all.size()); \
    insert(all); \
    return *this; \
  }

#define OF_KEYS(Self) \
  typedef Key __set; \
  typedef Key Element; \
  typedef const Key T; \
public: \
  KEYED_MEMBERS(Self)

#define OF_PAIRS(Self) \
  typedef pair<const Key, Value> Element; \
  typedef Element T; \
  typedef Element __map; \
public: \
  typedef Value mapped_type; \
  template <class A, class B> auto insert(pair<A, B> &&entry) { return emplace(move(entry)); } \
  template <class A, class B> auto insert(const pair<A, B> &entry) { return emplace(entry); } \
  KEYED_MEMBERS(Self)

// The two halves are made where they lie, so that neither is copied there.
#define NEW_ENTRY(...) \
  __node *node = __new_node(sizeof(T)); \
  new ((void *)&ELEMENT(T, node).first) Key(key); \
  new ((void *)&ELEMENT(T, node).second) Value(__VA_ARGS__);
#define VALUE_AT(qualifier, what) \
  qualifier Value &at(const Key &key) qualifier { \
    __node *node = __find(key); \
    if (node == __items) __throw_no_such_key(what); \
    return ELEMENT(T, node).second; \
  }

#define VALUES_BY_KEY(what) \
  FORWARDING pair<iterator, bool> try_emplace(const Key &key, ARGUMENTS) { FIND_OR_MAKE(key, NEW_ENTRY(FORWARDED)) } \
  VALUE_AT(, what) \
  VALUE_AT(const, what) \
  Value &operator[](const Key &key) { \
    __place place = __place_of(key); \
    if (place.found) return ELEMENT(T, place.found).second; \
    NEW_ENTRY() \
    return ELEMENT(T, __attach(node, place)).second; \
  } \
  template <class Given = Value> pair<iterator, bool> insert_or_assign(const Key &key, Given &&value) { \
    pair<iterator, bool> result = try_emplace(key, forward<Given>(value)); \
    if (!result.second) result.first->second = forward<Given>(value); \
    return result; \
  }

#define ORDERED class Order = less<Key>
#define HASHED class Hash = hash<Key>, class Same = equal_to<Key>

template <class Key, ORDERED> class set : public __tree<const Key, Key, Order> {
  OF_KEYS(set) UNIQUE_KEYS IN_TREE(set)
};
template <class Key, ORDERED> class multiset : public __tree<const Key, Key, Order> {
  OF_KEYS(multiset) EQUAL_KEYS IN_TREE(multiset)
};
template <class Key, class Value, ORDERED> class map : public __tree<pair<const Key, Value>, Key, Order> {
  OF_PAIRS(map) UNIQUE_KEYS IN_TREE(map) VALUES_BY_KEY("map::at")
};
template <class Key, class Value, ORDERED> class multimap : public __tree<pair<const Key, Value>, Key, Order> {
  OF_PAIRS(multimap) EQUAL_KEYS IN_TREE(multimap)
};

template <class Key, HASHED> class unordered_set : public __table<const Key, Key, Hash, Same, false> {
  OF_KEYS(unordered_set) UNIQUE_KEYS IN_TABLE(unordered_set, false)
};
template <class Key, HASHED> class unordered_multiset : public __table<const Key, Key, Hash, Same, true> {
  OF_KEYS(unordered_multiset) EQUAL_KEYS IN_TABLE(unordered_multiset, true)
};
template <class Key, class Value, HASHED> class unordered_map : public __table<pair<const Key, Value>, Key, Hash, Same, false> {
  OF_PAIRS(unordered_map) UNIQUE_KEYS IN_TABLE(unordered_map, false) VALUES_BY_KEY("unordered_map::at")
};
template <class Key, class Value, HASHED> class unordered_multimap : public __table<pair<const Key, Value>, Key, Hash, Same, true> {
  OF_PAIRS(unordered_multimap) EQUAL_KEYS IN_TABLE(unordered_multimap, true)
};
