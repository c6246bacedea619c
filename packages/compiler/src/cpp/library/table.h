// A hash table over a ring of nodes. It grows when g++'s does and places nodes as that does, so it
// is walked in the same order: a bucket's nodes lie together, and a new bucket goes in front of all.

// The least number of buckets, of those that g++ uses, that is at least `wanted`.
int __bucket_count_for(size_t wanted) {
  static const int counts[] = {
    2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 103, 109, 113, 127,
    137, 139, 149, 157, 167, 179, 193, 199, 211, 227, 241, 257, 277, 293, 313, 337, 359, 383, 409, 439, 467, 503, 541,
    577, 619, 661, 709, 761, 823, 887, 953, 1031, 1109, 1193, 1289, 1381, 1493, 1613, 1741, 1879, 2029, 2179, 2357,
    2549, 2753, 2971, 3209, 3469, 3739, 4027, 4349, 4703, 5087, 5503, 5953, 6427, 6949, 7517, 8123, 8783, 9497, 10273,
    11113, 12011, 12983, 14033, 15173, 16411, 17749, 19183, 20753, 22447, 24281, 26267, 28411, 30727, 33223, 35933,
    38873, 42043, 45481, 49201, 53201, 57557, 62233, 67307, 72817, 78779, 85229, 92203, 99733, 107897, 116731, 126271,
    136607, 147793, 159871, 172933, 187091, 202409, 218971, 236897, 256279, 277261, 299951, 324503, 351061, 379787,
    410857, 444487, 480881, 520241, 562841, 608903, 658753, 712697, 771049, 834181, 902483, 976369, 1056323, 1142821,
    1236397, 1337629, 1447153, 1565659, 1693859, 1832561, 1982627, 2144977, 2320627, 2510653, 2716249, 2938679, 3179303,
    3439651, 3721303, 4026031, 4355707, 4712381, 5098259, 5515729, 5967347, 6456007, 6984629, 7556579, 8175383, 8844859,
    9569143};
  if (wanted == 0) return 1;
  for (int count : counts)
    if (count >= wanted) return count;
  return INT_MAX;
}

template <class Hash> bool __is_slow(const Hash *) { return false; }
bool __is_slow(const hash<string> *) { return true; }

#define BUCKET_OF(hash) ((int)((hash) % (size_t)__bucket_count))

template <class T, class Key, class Hash, class Same, bool hasEqualKeys> class __table : public __ring<T> {
  Hash __hash;
  Same __is_same;
  // The first node of each bucket, or null.
  __node **__buckets;
  // It grows when it has to hold more than `__limit` elements.
  int __bucket_count, __limit;
  float __load;
  PADDING(8)

  void __empty_buckets(int count) {
    __node **fresh = (__node **)__new_elements(count, sizeof(__node *));
    memset(fresh, 0, count * sizeof(__node *));
    __delete(__buckets);
    __buckets = fresh;
    __bucket_count = count;
  }

  void __link_in_bucket(__node *node) {
    __node *&first = __buckets[BUCKET_OF(node->hash)];
    __link_before(first ? first : __items->next, node);
    first = node;
  }

  // Where keys may be equal, neighbours that stay in one bucket keep their order.
  void __spread(size_t wanted) {
    int count = __bucket_count_for(wanted);
    if (count == __bucket_count) return;
    __limit = count * (double)__load;
    __empty_buckets(count);
    __node *next = __items->next, *previous = 0;
    __items->next = __items->previous = __items;
    for (__node *node; (node = next) != __items; previous = node) {
      next = node->next;
      if (hasEqualKeys && previous && BUCKET_OF(previous->hash) == BUCKET_OF(node->hash)) __link_before(previous->next, node);
      else __link_in_bucket(node);
    }
  }

  void __expect(int added) {
    int count = __count + added;
    if (count <= __limit) return;
    double least = (__limit == 0 && count < 11 ? 11 : count) / (double)__load;
    if (least >= __bucket_count) __spread(max((int)least + 1, 2 * __bucket_count));
    else __limit = __bucket_count * (double)__load;
  }

  __place __place_of(const Key &key) const {
    size_t hash = __hash(key);
    int bucket = BUCKET_OF(hash);
    for (__node *node = __buckets[bucket]; node && node != __items; node = node->next) {
      if (node->hash == hash) {
        if (__is_same(key, KEY(node))) return {node, 0, hash};
      } else if (BUCKET_OF(node->hash) != bucket) break;
    }
    return {0, 0, hash};
  }

  __node *__find(const Key &key) const {
    __node *found = __place_of(key).found;
    return found ? found : __items;
  }

  // A key goes after an equal `hint`, or else before its equals. In a small table of strings, g++
  // takes the first of them for the hint.
  __place __place_among(const Key &key, __node *hint) {
    __expect(1);
    __place place = __place_of(key);
    if (!place.found) return place;
    if (!hint || hint == __items || !__is_same(key, KEY(hint))) hint = __count <= 20 && __is_slow((const Hash *)0) ? place.found : 0;
    return {0, hint ? hint->next : place.found, place.hash};
  }

  __node *__attach(__node *node, const __place &place) {
    __expect(1);
    node->hash = place.hash;
    if (place.next) {
      __link_before(place.next, node);
      __node *&first = __buckets[BUCKET_OF(node->hash)];
      if (first == place.next) first = node;
    } else __link_in_bucket(node);
    __count++;
    return node;
  }

  void __detach(__node *node) {
    int bucket = BUCKET_OF(node->hash);
    __node *next = node->next, *first = node;
    while (first != __buckets[bucket] && !first->isEnd) first = first->previous;
    if (first->isEnd) __bad_position();
    if (__buckets[bucket] == node) __buckets[bucket] = next != __items && BUCKET_OF(next->hash) == bucket ? next : 0;
    __unlink(node);
    __count--;
  }

  void __copy(const __table &other) {
    __empty_buckets(other.__bucket_count);
    __limit = other.__limit;
    __load = other.__load;
    for (__node *model = other.__items->next; model != other.__items; model = model->next) {
      NEW_NODE(ELEMENT(const T, model))
      node->hash = model->hash;
      __link_before(__items, node);
      if (!__buckets[BUCKET_OF(node->hash)]) __buckets[BUCKET_OF(node->hash)] = node;
      __count++;
    }
  }

  __node *__past_equals(__node *first) const {
    __node *node = first;
    while (node != __items && (node == first || __is_same(KEY(first), KEY(node)))) node = node->next;
    return node;
  }

  size_t __buckets_to_hold(size_t count) const { return ceil(count / (double)__load); }

public:
  RING_TYPES(T)
  typedef Hash hasher;
  typedef Same key_equal;

  __table(size_t buckets, const Hash &hash, const Same &same)
      : __hash(hash), __is_same(same), __buckets(0), __limit(0), __load(1) {
    __empty_buckets(1);
    if (buckets > 0) __spread(buckets);
  }
  __table(const __table &other) : __hash(other.__hash), __is_same(other.__is_same), __buckets(0) { __copy(other); }
  __table(__table &&other) noexcept : __table(0, other.__hash, other.__is_same) { __swap_bytes(*this, other); }
  ~__table() { __delete(__buckets); }
  __table &operator=(const __table &other) {
    if (this == &other) return *this;
    __discard_all(false);
    __hash = other.__hash;
    __is_same = other.__is_same;
    __copy(other);
    return *this;
  }
  __table &operator=(__table &&other) noexcept {
    __table old(move(*this));
    __swap_bytes(*this, other);
    return *this;
  }

  void clear() {
    __discard_all(false);
    memset(__buckets, 0, __bucket_count * sizeof(__node *));
  }

#define EQUAL_RANGE(Place, qualifier) \
  pair<Place, Place> equal_range(const Key &key) qualifier { \
    __node *first = __find(key); \
    return pair<Place, Place>(Place(first), Place(__past_equals(first))); \
  }
  EQUAL_RANGE(iterator, )
  EQUAL_RANGE(const_iterator, const)

  bool operator==(const __table &other) const {
    if (__count != other.__count) return false;
    for (__node *node = __items->next; node != __items; node = __past_equals(node)) {
      auto theirs = other.equal_range(KEY(node));
      if (!is_permutation(const_iterator(node), const_iterator(__past_equals(node)), theirs.first, theirs.second)) return false;
    }
    return true;
  }
  bool operator!=(const __table &other) const { return !(*this == other); }

  Hash hash_function() const { return __hash; }
  Same key_eq() const { return __is_same; }
  size_t bucket_count() const { return __bucket_count; }
  size_t bucket(const Key &key) const { return BUCKET_OF((size_t)__hash(key)); }
  size_t bucket_size(size_t bucket) const {
    if (bucket >= __bucket_count) __out_of_range(bucket, __bucket_count);
    size_t count = 0;
    for (__node *node = __buckets[bucket]; node && node != __items && BUCKET_OF(node->hash) == bucket; node = node->next) count++;
    return count;
  }
  float load_factor() const { return (float)__count / __bucket_count; }
  float max_load_factor() const { return __load; }
  void max_load_factor(float load) { __load = load, __limit = 0; }
  void rehash(size_t buckets) { __spread(max(buckets, __buckets_to_hold(__count + 1))); }
  void reserve(size_t count) { rehash(__buckets_to_hold(count)); }
};
