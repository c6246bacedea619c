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
  size_t find(char c, size_t from = 0) const { \
    const char *found = from < __count ? (const char *)memchr(__items + from, c, __count - from) : 0; \
    return found ? found - __items : npos; \
  } \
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
  // g++ keeps so many characters in the string itself. One that has been moved from has no block.
  enum { __least = 15, __no_block = -1 };
  int __count, __capacity;
  char *__items;
  PADDING(16)

  void __start(const char *text, size_t count) { __start(text, count, count < __least ? __least : count); }
  void __start(const char *text, size_t count, size_t capacity) {
    char *items = (char *)__new(capacity + 1);
    memcpy(items, text, count);
    items[count] = 0;
    __count = count, __capacity = capacity, __items = items;
  }

  // Both texts, with the room that appending the one to a copy of the other would leave.
  string(const char *left, int leftCount, const char *right, int rightCount) {
    int capacity = leftCount < __least ? __least : leftCount;
    __start(left, leftCount, leftCount + rightCount > capacity ? __grown(capacity, leftCount + rightCount) : capacity);
    append(right, rightCount);
  }

  static size_t __grown(int capacity, size_t count) {
    if (capacity < __least) capacity = __least;
    return count <= capacity ? capacity : count > 2 * capacity ? count : 2 * capacity;
  }

  void __free() {
    if (__capacity != __no_block) __delete(__items);
  }

  void __steal(string &other) {
    __count = other.__count, __capacity = other.__capacity, __items = other.__items;
    other.__count = 0, other.__capacity = __no_block, other.__items = (char *)"";
  }

  int __compare(const char *text, int count) const {
    int order = memcmp(__items, text, __count < count ? __count : count);
    return order != 0 ? order : __count - count;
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
      int capacity = __grown(__capacity, count);
      char *fresh = (char *)__new(capacity + 1);
      memcpy(fresh, __items, at);
      memcpy(fresh + at, text, added);
      memcpy(fresh + at + added, __items + at + removed, tail);
      __free();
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
  string(string &&other) noexcept { __steal(other); }
  ~string() { __free(); }

  string &operator=(const string &other) { return assign(other.__items, other.__count); }
  // g++ copies the characters that lie in the string itself.
  string &operator=(string &&other) noexcept {
    if (__capacity == __no_block) __steal(other);
    else if (other.__capacity > __least) swap(other);
    else *this = other;
    other.clear();
    return *this;
  }
  string &operator=(const char *text) { return assign(text, strlen(text)); }
  string &operator=(char c) { return assign(&c, 1); }
  string &operator=(initializer_list<char> all) { return *this = string(all); }
  string &assign(const char *text, size_t count) {
    if ((int)count > __capacity) return __splice(0, npos, text, count);
    memmove(__items, text, count);
    __items[__count = count] = 0;
    return *this;
  }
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
  size_t capacity() const { return __capacity < __least ? __least : __capacity; }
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
    if (__capacity != __no_block && capacity <= __capacity) return;
    REQUIRE_LENGTH(capacity, char, "basic_string::_M_create")
    capacity = __grown(__capacity, capacity);
    char *fresh = (char *)__new_elements(capacity > INT_MAX ? capacity : capacity + 1, 1);
    memcpy(fresh, __items, __count + 1);
    __free();
    __items = fresh;
    __capacity = capacity;
  }
  void resize(size_t count, char c = 0) {
    reserve(count);
    if (count > __count) memset(__items + __count, c, count - __count);
    __items[count] = 0;
    __count = count;
  }
  void clear() {
    if (__capacity != __no_block) __items[__count = 0] = 0;
  }
  void shrink_to_fit() {
    if (__capacity > __count && __capacity > __least) string(*this).swap(*this);
  }
  void push_back(char c) {
    int count = __count;
    if (count >= __capacity) reserve(count + 1);
    char *end = __items + count;
    end[0] = c, end[1] = 0;
    __count = count + 1;
  }
  void pop_back() {
    if (__count == 0) __empty();
    resize(__count - 1);
  }

  string &operator+=(const string &other) { return append(other.__items, other.__count); }
  string &operator+=(const char *text) { return append(text, strlen(text)); }
  string &operator+=(initializer_list<char> all) { return append(all.items, all.count); }
  string &operator+=(const string_view &text) { return append(text.__items, text.__count); }
  string &operator+=(char c) { push_back(c); return *this; }
  string &append(const string &other) { return *this += other; }
  string &append(const string &other, size_t at, size_t count = npos) { return *this += other.substr(at, count); }
  string &append(const char *text, size_t added) {
    int count = __count + (int)added;
    if (count > __capacity) return __splice(__count, 0, text, added);
    memmove(__items + __count, text, added);
    __items[__count = count] = 0;
    return *this;
  }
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

  int compare(const string &other) const { return __compare(other.__items, other.__count); }
  int compare(const char *text) const { return __compare(text, strlen(text)); }
  int compare(size_t at, size_t count, const string &other) const {
    return substr(at, __within(at, count, TEXT_OUTSIDE("compare"))).compare(other);
  }
  int compare(size_t at, size_t count, const char *text, size_t length) const { return compare(at, count, string(text, length)); }
  int compare(size_t at, size_t count, const string &other, size_t from, size_t most = npos) const {
    return compare(at, count, other.substr(from, most));
  }

  TEXT_SEARCHES(string)
};

#define APPEND_TO_TEMPORARY(Right) \
  string operator+(string &&left, Right right) { return move(left += right); }
APPEND_TO_TEMPORARY(const string &) APPEND_TO_TEMPORARY(const char *) APPEND_TO_TEMPORARY(char)

#define JOIN(Left, Right, ...) \
  string operator+(Left left, Right right) { return string(__VA_ARGS__); }
JOIN(const string &, const string &, left.__items, left.__count, right.__items, right.__count)
JOIN(const string &, const char *, left.__items, left.__count, right, (int)strlen(right))
JOIN(const string &, char, left.__items, left.__count, &right, 1)
JOIN(const char *, const string &, left, (int)strlen(left), right.__items, right.__count)
JOIN(char, const string &, &left, 1, right.__items, right.__count)

#define COMPARE(name) \
  bool operator name(const string &a, const string &b) { return a.compare(b) name 0; } \
  bool operator name(const string &a, const char *b) { return a.compare(b) name 0; } \
  bool operator name(const char *a, const string &b) { return 0 name b.compare(a); }
COMPARE(==) COMPARE(!=) COMPARE(<) COMPARE(>) COMPARE(<=) COMPARE(>=)

// Writes a number so that it ends just before `end`, and gives where it begins.
char *__decimal(char *end, long n, bool isSigned) {
  const char *digits = "0123456789";
  bool isNegative = isSigned && n < 0;
  unsigned long size = isNegative ? -(unsigned long)n : n;
  // Dividing 32 bits is much quicker.
  for (; size > UINT_MAX; size /= 10) *--end = digits[size % 10];
  unsigned rest = size;
  do *--end = digits[rest % 10];
  while (rest /= 10);
  if (isNegative) *--end = '-';
  return end;
}

string __integer_to_string(long n, bool isSigned) {
  char text[24], *end = text + sizeof text;
  const char *first = __decimal(end, n, isSigned);
  return string(first, end - first);
}

#define INTEGER_TO_STRING(Integer) \
  string to_string(Integer n) { return __integer_to_string(n, true); } \
  string to_string(unsigned Integer n) { return __integer_to_string(n, false); }
INTEGER_TO_STRING(int) INTEGER_TO_STRING(long) INTEGER_TO_STRING(long long)

#define FRACTION_TO_STRING(Number, longest, format) \
  string to_string(Number x) { char text[longest]; return string(text, sprintf(text, format, x)); }
FRACTION_TO_STRING(double, 320, "%f") FRACTION_TO_STRING(long double, 4950, "%Lf")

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
