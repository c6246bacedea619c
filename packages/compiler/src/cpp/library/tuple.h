// A tuple is its first element and a tuple of the rest. A debugger shows them as one row.
template <class... Types> class tuple;
template <> class tuple<> {};

#define WITH_REST if constexpr (sizeof...(Rest) > 0)

template <class Head, class... Rest> class tuple<Head, Rest...> {
  typedef Head __tuple;
  Head __head;
  tuple<Rest...> __rest;

public:
  tuple() : __head(), __rest() {}
  tuple(Head head, Rest... rest) : __head(forward<Head>(head)), __rest(forward<Rest>(rest)...) {}
  template <class... Others> tuple(const tuple<Others...> &other) : __head(other.__head), __rest(other.__rest) {}
  template <class A, class B> tuple(const pair<A, B> &other) : __head(other.first), __rest(other.second) {}
  tuple(const tuple &) = default;
  tuple(tuple &&) = default;

  // Where it holds references, as from `tie`, these assign to what they refer to.
#define ASSIGN_TUPLE(head, rest) { \
    __head = head; \
    WITH_REST __rest = rest; \
    return *this; \
  }
  tuple &operator=(const tuple &other) ASSIGN_TUPLE(other.__head, other.__rest)
  tuple &operator=(tuple &&other) ASSIGN_TUPLE(forward<Head>(other.__head), move(other.__rest))
  template <class... Others> tuple &operator=(const tuple<Others...> &other) ASSIGN_TUPLE(other.__head, other.__rest)
  template <class A, class B> tuple &operator=(const pair<A, B> &other) {
    __head = other.first;
    __rest.__head = other.second;
    return *this;
  }
  void swap(tuple &other) { __swap_bytes(*this, other); }

#define TUPLE_OPERATOR(name) template <class... Others> bool operator name(const tuple<Others...> &other) const
  TUPLE_OPERATOR(==) {
    WITH_REST return __head == other.__head && __rest == other.__rest;
    else return __head == other.__head;
  }
  TUPLE_OPERATOR(<) {
    WITH_REST return __head < other.__head || (!(other.__head < __head) && __rest < other.__rest);
    else return __head < other.__head;
  }
  TUPLE_OPERATOR(!=) { return !(*this == other); }
  TUPLE_OPERATOR(>) { return other < *this; }
  TUPLE_OPERATOR(<=) { return !(other < *this); }
  TUPLE_OPERATOR(>=) { return !(*this < other); }
};

#define GET(qualifier) \
  template <size_t I, class... Types> auto &get(qualifier tuple<Types...> &whole) { \
    if constexpr (I >= sizeof...(Types)) __refuse_index(&whole); \
    if constexpr (I == 0 || I >= sizeof...(Types)) return whole.__head; \
    else return get<I - 1>(whole.__rest); \
  } \
  template <class T, class Head, class... Rest> auto &get(qualifier tuple<Head, Rest...> &whole) { \
    if constexpr (is_same_v<T, Head>) return whole.__head; \
    else return get<T>(whole.__rest); \
  } \
  template <size_t I, class A, class B> auto &get(qualifier pair<A, B> &whole) { \
    if constexpr (I >= 2) __refuse_index(&whole); \
    if constexpr (I == 0) return whole.first; \
    else return whole.second; \
  } \
  template <size_t I, class T, size_t N> auto &get(qualifier array<T, N> &whole) { return whole[I]; }
GET()
GET(const)

template <class... Types> tuple<Types...> make_tuple(Types... values) { return tuple<Types...>(move(values)...); }
template <class... Types> tuple<Types &...> tie(Types &...places) { return tuple<Types &...>(places...); }

struct __ignored {
  template <class T> const __ignored &operator=(const T &) const { return *this; }
};
const __ignored ignore = {};

template <class Whole> struct tuple_size;
template <class... Types> struct tuple_size<tuple<Types...>> : public integral_constant<size_t, sizeof...(Types)> {};
template <class A, class B> struct tuple_size<pair<A, B>> : public integral_constant<size_t, 2> {};
template <class T, size_t N> struct tuple_size<array<T, N>> : public integral_constant<size_t, N> {};
template <class Whole> constexpr size_t tuple_size_v = tuple_size<Whole>::value;

template <size_t I, class Whole> using tuple_element_t = remove_reference_t<decltype(get<I>(declval<Whole &>()))>;
template <size_t I, class Whole> struct tuple_element { typedef tuple_element_t<I, Whole> type; };
