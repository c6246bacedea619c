struct nullopt_t {
  explicit nullopt_t(int) {}
};
const nullopt_t nullopt(0);

PLAIN_EXCEPTION(bad_optional_access, "bad optional access")

struct __no_text {};

// A list of one element or none, and shown as that.
template <class T> class optional {
  typedef T __list;
  vector<T> __held;

public:
  typedef T value_type;
  optional() {}
  optional(nullopt_t) {}
  optional(const T &value) { emplace(value); }
  optional(T &&value) { emplace(move(value)); }
  optional(const optional &) = default;
  optional(optional &&other) noexcept {
    if (other) emplace(move(*other));
  }
  // Text is taken as it is, since making a string of it first would be a second conversion.
  optional(conditional_t<is_same_v<T, string>, const char *, __no_text> text) { emplace(text); }

  optional &operator=(optional other) {
    if (!other) reset();
    else if (*this) **this = move(*other);
    else emplace(move(*other));
    return *this;
  }
  FORWARDING T &emplace(ARGUMENTS) {
    reset();
    return __held.emplace_back(FORWARDED);
  }
  void reset() { __held.clear(); }
  void swap(optional &other) { __held.swap(other.__held); }

#define OPTIONAL_ACCESS(qualifier) \
  qualifier T &operator*() qualifier { return __held.front(); } \
  qualifier T *operator->() qualifier { return &__held.front(); } \
  qualifier T &value() qualifier { \
    if (!has_value()) { THROW_IF_AWAITED(bad_optional_access, ) } \
    return __held.front(); \
  }
  OPTIONAL_ACCESS()
  OPTIONAL_ACCESS(const)
  bool has_value() const { return !__held.empty(); }
  explicit operator bool() const { return has_value(); }
  T value_or(const T &otherwise) const { return has_value() ? **this : otherwise; }

  bool operator==(const optional &other) const { return __held == other.__held; }
  bool operator<(const optional &other) const { return __held < other.__held; }
  COMPARISONS(const optional &)
};

template <class T> optional<T> make_optional(T value) { return move(value); }
