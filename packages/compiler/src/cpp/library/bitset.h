// Each bit has a byte, so that a debugger shows it as an element. Whole sets are combined by words.
template <size_t N> class bitset {
  typedef bool __array;
  enum { __word_count = (N + 3) / 4 };
  union {
    bool __items[N];
    unsigned __words[__word_count];
  };

#define BIT_OUTSIDE(name) "bitset::" name ": __position (which is %zu) >= _Nb (which is %zu)"
  int __checked(size_t index, const char *outside) const {
    if (index >= N) __throw_out_of_range(outside, index, N);
    return index;
  }

  size_t __find_from(size_t from) const {
    const bool *found = from < N ? (const bool *)memchr(__items + from, 1, N - from) : 0;
    return found ? found - __items : N;
  }

public:
  class reference {
    bool *__at;

  public:
    explicit reference(bool *at) : __at(at) {}
    operator bool() const { return *__at; }
    bool operator~() const { return !*__at; }
    reference &operator=(bool value) { *__at = value; return *this; }
    reference &operator=(const reference &other) { return *this = *other.__at; }
    reference &flip() { return *this = !*__at; }
  };

  bitset(unsigned long long value = 0) {
    reset();
    for (int i = 0; i < N && value != 0; i++, value >>= 1) __items[i] = value & 1;
  }
  explicit bitset(const string &text, size_t at = 0, size_t most = string::npos, char zero = '0', char one = '1') {
    reset();
    string digits = text.substr(at, most < N ? most : N);
    for (int i = 0; i < digits.__count; i++) {
      if (digits[i] != zero && digits[i] != one) __throw_not_a_number("bitset::_M_copy_from_ptr", digits.__items);
      __items[digits.__count - 1 - i] = digits[i] == one;
    }
  }

  reference operator[](size_t index) {
    if (index >= N) __out_of_range(index, N);
    return reference(__items + index);
  }
  bool operator[](size_t index) const {
    if (index >= N) __out_of_range(index, N);
    return __items[index];
  }
  bool test(size_t index) const { return __items[__checked(index, BIT_OUTSIDE("test"))]; }
  bitset &set(size_t index, bool value = true) { __items[__checked(index, BIT_OUTSIDE("set"))] = value; return *this; }
  bitset &reset(size_t index) { __items[__checked(index, BIT_OUTSIDE("reset"))] = false; return *this; }
  bitset &flip(size_t index) { __items[__checked(index, BIT_OUTSIDE("flip"))] ^= true; return *this; }
  bitset &set() { memset(__items, 1, N); return *this; }
  bitset &reset() { memset(__words, 0, sizeof __words); return *this; }
  bitset &flip() { return *this ^= bitset().set(); }

  size_t size() const { return N; }
  size_t count() const {
    int count = 0;
    for (int i = 0; i < __word_count; i++) count += __words[i] * 0x01010101 >> 24;
    return count;
  }
  bool any() const { return __find_from(0) < N; }
  bool none() const { return !any(); }
  bool all() const { return count() == N; }
  size_t _Find_first() const { return __find_from(0); }
  size_t _Find_next(size_t index) const { return __find_from(index + 1); }

  unsigned long long to_ullong() const { return to_ulong(); }
  unsigned long to_ulong() const {
    if (__find_from(64) < N) __throw_overflow("_Base_bitset::_M_do_to_ulong", __find_from(64));
    unsigned long value = 0;
    for (int i = N < 64 ? N : 64; i-- > 0;) value = value << 1 | __items[i];
    return value;
  }
  string to_string(char zero = '0', char one = '1') const {
    string text(N, zero);
    for (int i = 0; i < N; i++)
      if (__items[i]) text[N - 1 - i] = one;
    return text;
  }

#define COMBINE_BITS(op) \
  bitset &operator op##=(const bitset &other) { \
    for (int i = 0; i < __word_count; i++) __words[i] op##= other.__words[i]; \
    return *this; \
  } \
  bitset operator op(const bitset &other) const { bitset result = *this; return result op##= other; }
  COMBINE_BITS(&) COMBINE_BITS(|) COMBINE_BITS(^)

#define SHIFT_BITS(op, to, from, cleared) \
  bitset &operator op##=(size_t by) { \
    if (by >= N) return reset(); \
    memmove(__items + (to), __items + (from), N - by); \
    memset(__items + (cleared), 0, by); \
    return *this; \
  } \
  bitset operator op(size_t by) const { bitset result = *this; return result op##= by; }
  SHIFT_BITS(<<, by, 0, 0) SHIFT_BITS(>>, 0, by, N - by)

  bitset operator~() const { bitset result = *this; return result.flip(); }
  bool operator==(const bitset &other) const { return memcmp(__items, other.__items, N) == 0; }
  bool operator!=(const bitset &other) const { return !(*this == other); }
};

template <size_t N> ostream &operator<<(ostream &to, const bitset<N> &bits) { return to << bits.to_string(); }

template <size_t N> istream &operator>>(istream &from, bitset<N> &bits) {
  string digits;
  if (!from.__is_ready(from.__flags & ios::skipws)) return from;
  while (digits.__count < N && from.__accept('0', '1')) digits += (char)from.__last;
  if (digits.empty()) from.setstate(ios::failbit);
  else bits = bitset<N>(digits);
  return from;
}
