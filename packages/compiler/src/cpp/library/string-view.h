// Characters that lie elsewhere.
class string_view {
  typedef char __text;
  int __count;
  const char *__items;

public:
  typedef __iterator<const char> iterator;
  typedef __iterator<const char> const_iterator;
  static const size_t npos = -1;

  string_view() : __count(0), __items("") {}
  string_view(const char *text) : __count(strlen(text)), __items(text) {}
  string_view(const char *text, size_t count) : __count(count), __items(text) {}
  string_view(const string &text) : __count(text.__count), __items(text.__items) {}

  iterator begin() const { return iterator(__items); }
  iterator end() const { return iterator(__items + __count); }
  ELEMENT_TYPES(char)
  CONSTANT_ENDS
  REVERSED_ENDS
  size_t size() const { return __count; }
  size_t length() const { return __count; }
  bool empty() const { return __count == 0; }
  const char *data() const { return __items; }
  const char &front() const { if (__count == 0) __empty(); return __items[0]; }
  const char &back() const { if (__count == 0) __empty(); return __items[__count - 1]; }
  const char &operator[](size_t index) const {
    if (index >= __count) __out_of_range(index, __count);
    return __items[index];
  }
  const char &at(size_t index) const {
    if (index >= __count) __throw_out_of_range("basic_string_view::at: __pos (which is %zu) >= this->size() (which is %zu)", index, __count);
    return __items[index];
  }

  string_view substr(size_t at = 0, size_t count = npos) const {
    if (at > __count) __throw_out_of_range("basic_string_view::substr: __pos (which is %zu) > __size (which is %zu)", at, __count);
    return string_view(__items + at, count < __count - at ? count : __count - at);
  }
  void remove_prefix(size_t count) {
    remove_suffix(count);
    __items += count;
  }
  void remove_suffix(size_t count) {
    if (count > __count) __out_of_range(count, __count);
    __count -= count;
  }

  int compare(string_view other) const {
    int order = memcmp(__items, other.__items, min(__count, other.__count));
    return order != 0 ? order : __count - other.__count;
  }
  TEXT_SEARCHES(string_view)
};

#define COMPARE_VIEWS(name) \
  bool operator name(string_view a, string_view b) { return a.compare(b) name 0; }
COMPARE_VIEWS(==) COMPARE_VIEWS(!=) COMPARE_VIEWS(<) COMPARE_VIEWS(>) COMPARE_VIEWS(<=) COMPARE_VIEWS(>=)

ostream &operator<<(ostream &to, string_view text) { return to.__padded(text.__items, text.__count, 0); }
