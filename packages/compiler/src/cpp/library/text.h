// How a string, or a view of one, is searched.
#define IN_PART_OF_TEXT(Self, name) \
  size_t name(const char *text, size_t from, size_t length) const { return name(Self(text, length), from); }
#define SEEK(Self, name, start, step, isWanted) \
  IN_PART_OF_TEXT(Self, name) \
  size_t name(const Self &any, size_t from = start) const { return __seek(any, from, step, isWanted); } \
  size_t name(char c, size_t from = start) const { return __seek(Self(&c, 1), from, step, isWanted); }
#define TEXT_SEARCHES(Self) \
  size_t __seek(const Self &any, size_t from, int step, bool isWanted) const { \
    if (step < 0 && from >= __count) from = __count - 1; \
    for (; from < __count; from += step) \
      if ((memchr(any.__items, __items[from], any.__count) != 0) == isWanted) return from; \
    return npos; \
  } \
  size_t find(const Self &part, size_t from = 0) const { \
    for (; from <= __count && part.__count <= __count - from; from++) \
      if (memcmp(__items + from, part.__items, part.__count) == 0) return from; \
    return npos; \
  } \
  size_t rfind(const Self &part, size_t from = npos) const { \
    int last = __count - part.__count; \
    for (int at = last >= 0 && from < last ? (int)from : last; at >= 0; at--) \
      if (memcmp(__items + at, part.__items, part.__count) == 0) return at; \
    return npos; \
  } \
  size_t find(char c, size_t from = 0) const { return find_first_of(c, from); } \
  size_t rfind(char c, size_t from = npos) const { return find_last_of(c, from); } \
  IN_PART_OF_TEXT(Self, find) \
  IN_PART_OF_TEXT(Self, rfind) \
  SEEK(Self, find_first_of, 0, 1, true) \
  SEEK(Self, find_first_not_of, 0, 1, false) \
  SEEK(Self, find_last_of, npos, -1, true) \
  SEEK(Self, find_last_not_of, npos, -1, false)

template <class Char> struct char_traits {
  static int eof() { return EOF; }
  static size_t length(const char *text) { return strlen(text); }
};

class string_view;

// `__items` always ends in a 0, and has room for `__capacity` characters before that.
class string {
  typedef char __text;
  int __count, __capacity;
  char *__items;

  void __start(const char *text, size_t count) {
    __items = (char *)__new((count < 15 ? 15 : count) + 1);
    __capacity = count < 15 ? 15 : count;
    memcpy(__items, text, count);
    __items[count] = 0;
    __count = count;
  }

  // How many of `count` characters there are from `at` on.
#define TEXT_OUTSIDE(name) "basic_string::" name ": __pos (which is %zu) > this->size() (which is %zu)"
  int __within(size_t at, size_t count, const char *outside) const {
    if (at > __count) __throw_out_of_range(outside, at, __count);
    return count < __count - at ? count : __count - at;
  }

  // Every change but the simplest comes here. `text` may be a part of this string.
  string &__splice(size_t at, size_t most, const char *text, int added) {
    int removed = __within(at, most, TEXT_OUTSIDE("replace")), count = __count - removed + added, tail = __count - at - removed;
    if (count > __capacity) {
      int capacity = count > 2 * __capacity ? count : 2 * __capacity;
      char *fresh = (char *)__new(capacity + 1);
      memcpy(fresh, __items, at);
      memcpy(fresh + at, text, added);
      memcpy(fresh + at + added, __items + at + removed, tail);
      __delete(__items);
      __items = fresh;
      __capacity = capacity;
    } else if (tail == 0 || added == 0) {
      if (tail > 0) memmove(__items + at + added, __items + at + removed, tail);
      else memmove(__items + at, text, added);
    } else {
      string held(text, added);
      memmove(__items + at + added, __items + at + removed, tail);
      memcpy(__items + at, held.__items, added);
    }
    __items[count] = 0;
    __count = count;
    return *this;
  }

public:
  typedef __iterator<char> iterator;
  typedef __iterator<const char> const_iterator;
  static const size_t npos = -1;

  string() { __start("", 0); }
  string(const char *text) { __start(text, strlen(text)); }
  string(const char *text, size_t count) { __start(text, count); }
  string(const string &other) { __start(other.__items, other.__count); }
  string(const string &other, size_t at, size_t count = npos) {
    __start(other.__items + at, other.__within(at, count, TEXT_OUTSIDE("basic_string")));
  }
  explicit string(const string_view &text) { __start(text.__items, text.__count); }
  string(size_t count, char c) : string() { resize(count, c); }
  string(initializer_list<char> all) { __start(all.items, all.count); }
  template <class Iterator> string(Iterator first, Iterator last) : string() {
    for (; first != last; ++first) push_back(*first);
  }
  string(string &&other) noexcept : string() { swap(other); }
  ~string() { __delete(__items); }

  string &operator=(const string &other) { return __splice(0, npos, other.__items, other.__count); }
  // g++ keeps up to 15 characters in the string itself, and so copies those.
  string &operator=(string &&other) noexcept {
    if (other.__capacity > 15) swap(other);
    else *this = other;
    other.clear();
    return *this;
  }
  string &operator=(const char *text) { return __splice(0, npos, text, strlen(text)); }
  string &operator=(char c) { return __splice(0, npos, &c, 1); }
  string &operator=(initializer_list<char> all) { return *this = string(all); }
  string &assign(const char *text, size_t count) { return __splice(0, npos, text, count); }
  string &assign(const string &other, size_t at, size_t count = npos) { return *this = other.substr(at, count); }
  template <class Iterator> string &assign(Iterator first, Iterator last) { return *this = string(first, last); }
  string &assign(const string &other) { return *this = other; }
  string &assign(size_t count, char c) { return *this = string(count, c); }

  iterator begin() { return iterator(__items); }
  iterator end() { return iterator(__items + __count); }
  const_iterator begin() const { return const_iterator(__items); }
  const_iterator end() const { return const_iterator(__items + __count); }
  SEQUENCE_MEMBERS(string, char, "basic_string::at: __n (which is %zu) >= this->size() (which is %zu)")
  CONTIGUOUS_MEMBERS(char)
  size_t length() const { return __count; }
  const char *c_str() const { return __items; }
  string substr(size_t at = 0, size_t count = npos) const {
    return string(__items + at, __within(at, count, TEXT_OUTSIDE("substr")));
  }
  size_t copy(char *to, size_t most, size_t at = 0) const {
    int count = __within(at, most, TEXT_OUTSIDE("copy"));
    memcpy(to, __items + at, count);
    return count;
  }

  char &operator[](size_t index) {
    if (index > __count) __out_of_range(index, __count);
    return __items[index];
  }
  const char &operator[](size_t index) const {
    if (index > __count) __out_of_range(index, __count);
    return __items[index];
  }

  void reserve(size_t capacity) {
    if (capacity <= __capacity) return;
    REQUIRE_LENGTH(capacity, char, "basic_string::_M_create")
    if (capacity < 2 * __capacity) capacity = 2 * __capacity;
    char *fresh = (char *)__new_elements(capacity > INT_MAX ? capacity : capacity + 1, 1);
    memcpy(fresh, __items, __count + 1);
    __delete(__items);
    __items = fresh;
    __capacity = capacity;
  }
  void resize(size_t count, char c = 0) {
    reserve(count);
    if (count > __count) memset(__items + __count, c, count - __count);
    __items[count] = 0;
    __count = count;
  }
  void clear() { resize(0); }
  void shrink_to_fit() {
    if (__capacity > __count && __capacity > 15) string(*this).swap(*this);
  }
  void push_back(char c) {
    if (__count == __capacity) reserve(__count + 1);
    __items[__count] = c;
    __items[__count + 1] = 0;
    __count++;
  }
  void pop_back() {
    if (__count == 0) __empty();
    resize(__count - 1);
  }

  string &operator+=(const string &other) { return __splice(__count, 0, other.__items, other.__count); }
  string &operator+=(const char *text) { return __splice(__count, 0, text, strlen(text)); }
  string &operator+=(initializer_list<char> all) { return append(all.items, all.count); }
  string &operator+=(const string_view &text) { return *this += string(text); }
  string &operator+=(char c) { push_back(c); return *this; }
  string &append(const string &other) { return *this += other; }
  string &append(const string &other, size_t at, size_t count = npos) { return *this += other.substr(at, count); }
  string &append(const char *text, size_t count) { return __splice(__count, 0, text, count); }
  template <class Iterator> string &append(Iterator first, Iterator last) { return *this += string(first, last); }
  string &append(size_t count, char c) { resize(__count + count, c); return *this; }

  string &replace(size_t at, size_t count, const string &other) { return __splice(at, count, other.__items, other.__count); }
  string &replace(size_t at, size_t count, size_t copies, char c) { return replace(at, count, string(copies, c)); }
  string &replace(const_iterator first, const_iterator last, const string &other) {
    int at = __index_of(first, 1), count = __index_of(last, 1) - at;
    if (count < 0) __bad_position();
    return replace(at, count, other);
  }
  string &replace(size_t at, size_t count, const string &other, size_t from, size_t most = npos) {
    return replace(at, count, other.substr(from, most));
  }
  string &replace(size_t at, size_t count, const char *text, size_t length) { return __splice(at, count, text, length); }
  string &replace(const_iterator first, const_iterator last, const char *text, size_t length) { return replace(first, last, string(text, length)); }
  string &replace(const_iterator first, const_iterator last, size_t copies, char c) { return replace(first, last, string(copies, c)); }
  template <class Iterator> string &replace(const_iterator first, const_iterator last, Iterator from, Iterator to) {
    return replace(first, last, string(from, to));
  }
  string &insert(size_t at, const string &other) { return replace(at, 0, other); }
  string &insert(size_t at, const char *text, size_t length) { return replace(at, 0, text, length); }
  string &insert(size_t at, const string &other, size_t from, size_t most = npos) { return insert(at, other.substr(from, most)); }
  string &insert(size_t at, size_t count, char c) { return replace(at, __within(at, 0, TEXT_OUTSIDE("insert")), count, c); }
  iterator insert(const_iterator place, initializer_list<char> all) { return insert(place, all.begin(), all.end()); }
  iterator insert(const_iterator place, char c) { return insert(place, 1, c); }
  iterator insert(const_iterator place, size_t count, char c) {
    int at = __index_of(place, 1);
    return replace(at, 0, count, c).begin() + at;
  }
  template <class Iterator> iterator insert(const_iterator place, Iterator first, Iterator last) {
    int at = __index_of(place, 1);
    return replace(at, 0, string(first, last)).begin() + at;
  }
  string &erase(size_t at = 0, size_t count = npos) { return __splice(at, __within(at, count, TEXT_OUTSIDE("erase")), "", 0); }
  iterator erase(const_iterator place) { return erase(begin() + __index_of(place, 0), place + 1); }
  iterator erase(const_iterator first, const_iterator last) {
    int at = __index_of(first, 1);
    return replace(first, last, "").begin() + at;
  }

  int compare(const string &other) const {
    int order = memcmp(__items, other.__items, __count < other.__count ? __count : other.__count);
    return order != 0 ? order : __count - other.__count;
  }
  int compare(size_t at, size_t count, const string &other) const {
    return substr(at, __within(at, count, TEXT_OUTSIDE("compare"))).compare(other);
  }
  int compare(size_t at, size_t count, const char *text, size_t length) const { return compare(at, count, string(text, length)); }
  int compare(size_t at, size_t count, const string &other, size_t from, size_t most = npos) const {
    return compare(at, count, other.substr(from, most));
  }

  TEXT_SEARCHES(string)
};

#define JOIN(Left, Right, start) \
  string operator+(Left left, Right right) { string joined start; joined += right; return joined; }
JOIN(string &&, const string &, (move(left)))
JOIN(string &&, const char *, (move(left)))
JOIN(string &&, char, (move(left)))
JOIN(const string &, const string &, (left))
JOIN(const string &, const char *, (left))
JOIN(const string &, char, (left))
JOIN(const char *, const string &, (left))
JOIN(char, const string &, (&left, 1))

#define COMPARE(name) \
  bool operator name(const string &a, const string &b) { return a.compare(b) name 0; } \
  bool operator name(const string &a, const char *b) { return a.compare(b) name 0; } \
  bool operator name(const char *a, const string &b) { return 0 name b.compare(a); }
COMPARE(==) COMPARE(!=) COMPARE(<) COMPARE(>) COMPARE(<=) COMPARE(>=)

#define TO_STRING(Number, format) \
  string to_string(Number n) { char text[sizeof n > 8 ? 4950 : (Number)0.5 ? 320 : 24]; sprintf(text, format, n); return text; }
TO_STRING(int, "%d") TO_STRING(long, "%ld") TO_STRING(long long, "%lld") TO_STRING(double, "%f")
TO_STRING(long double, "%Lf")
TO_STRING(unsigned, "%u") TO_STRING(unsigned long, "%lu") TO_STRING(unsigned long long, "%llu")

#define FROM_STRING(Number, name, Wide, conversion, ...) \
  Number name(const string &text, size_t *used = 0 __VA_ARGS__) { \
    char *end; \
    errno = 0; \
    Wide value = conversion; \
    if (end == text.__items) __throw_not_a_number(#name, text.__items); \
    if (errno == ERANGE || (sizeof(Number) < sizeof value && (Number)value != value)) __throw_number_too_large(#name, text.__items); \
    if (used) *used = end - text.__items; \
    return value; \
  }
FROM_STRING(int, stoi, long, strtol(text.__items, &end, base), , int base = 10)
FROM_STRING(long, stol, long, strtol(text.__items, &end, base), , int base = 10)
FROM_STRING(long long, stoll, long, strtol(text.__items, &end, base), , int base = 10)
FROM_STRING(unsigned long, stoul, unsigned long, strtoul(text.__items, &end, base), , int base = 10)
FROM_STRING(unsigned long long, stoull, unsigned long, strtoul(text.__items, &end, base), , int base = 10)
FROM_STRING(double, stod, double, strtod(text.__items, &end), )
FROM_STRING(long double, stold, long double, strtold(text.__items, &end), )
FROM_STRING(float, stof, float, strtof(text.__items, &end), )
