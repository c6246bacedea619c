// These give g++'s numbers, on which the order of an unordered container depends.

// MurmurHash2 for 64 bits.
size_t __hash_bytes(const void *start, int count) {
  const size_t factor = 0xc6a4a7935bd1e995;
  size_t hash = 0xc70f6907 ^ (count * factor);
  for (int at = 0; at < count; at += 8) {
    size_t part = 0;
    memcpy(&part, (const char *)start + at, count - at < 8 ? count - at : 8);
    if (count - at >= 8) {
      part *= factor;
      part = (part ^ part >> 47) * factor;
    }
    hash = (hash ^ part) * factor;
  }
  hash = (hash ^ hash >> 47) * factor;
  return hash ^ hash >> 47;
}

template <class T> size_t __hash_of(const T &value) {
  if constexpr (__is_class(&value)) return __refuse_hash(&value);
  else return (size_t)value;
}
size_t __hash_of(const string_view &text) { return __hash_bytes(text.__items, text.__count); }
size_t __hash_of(float x) { return x == 0 ? 0 : __hash_bytes(&x, sizeof x); }
size_t __hash_of(double x) { return x == 0 ? 0 : __hash_bytes(&x, sizeof x); }
size_t __hash_of(const string &text) { return __hash_bytes(text.__items, text.__count); }

template <class T> struct hash {
  size_t operator()(const T &value) const { return __hash_of(value); }
};
