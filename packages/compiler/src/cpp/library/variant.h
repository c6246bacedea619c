class bad_variant_access : public exception {
  const char *__reason;

public:
  bad_variant_access(const char *reason = "bad variant access") : __reason(reason) {}
  const char *what() const noexcept override { return __reason; }
};

struct monostate {
  bool operator==(const monostate &) const { return true; }
  bool operator<(const monostate &) const { return false; }
  COMPARISONS(const monostate &)
};

// Room for any one of the types. Whoever holds it makes and ends that one.
template <class... Types> union __either {};
template <class Head, class... Rest> union __either<Head, Rest...> {
  Head __head;
  __either<Rest...> __rest;
  __either() {}
  ~__either() {}
};

template <int I, class Room> auto &__alternative(Room &room) {
  if constexpr (I == 0) return room.__head;
  else return __alternative<I - 1>(room.__rest);
}

template <class T, class... Types> constexpr int __position_of = __index_among((void (*)(T *, Types *...))0);

// Calls `work` with the alternative that the variant holds.
template <int I, int Count, class Work, class Variant> decltype(auto) __with_held(Work &work, Variant &whole) {
  if constexpr (I + 1 < Count)
    if (whole.__index != I) return __with_held<I + 1, Count>(work, whole);
  return work(__alternative<I>(whole.__room));
}

// It is shown as the value that it holds.
template <class... Types> class variant {
  typedef void __variant;
  static const int __size = sizeof...(Types);
  __either<Types...> __room;
  signed char __index;

  template <int I> using __type = remove_reference_t<decltype(__alternative<I>(declval<__either<Types...> &>()))>;
  template <class Source> static constexpr int __fitting = __best_fit((void (*)(Source &&, Types...))0);

  template <class T> static void __end(T &held) { held.~T(); }
  template <int I = 0> void __clear() {
    if (__index == I) __end(__alternative<I>(__room)), __index = -1;
    else if constexpr (I + 1 < __size) __clear<I + 1>();
  }
  template <int I, class Source> void __assign(Source &&value) {
    if (__index == I) __alternative<I>(__room) = forward<Source>(value);
    else emplace<I>(forward<Source>(value));
  }
  template <bool IsNew, bool IsMoved, int I = 0, class Other> void __take(Other &other) {
    if (other.__index == I) {
      auto &held = __alternative<I>(other.__room);
      if constexpr (IsNew && IsMoved) emplace<I>(move(held));
      else if constexpr (IsNew) emplace<I>(held);
      else if constexpr (IsMoved) __assign<I>(move(held));
      else __assign<I>(held);
    } else if constexpr (I + 1 < __size) __take<IsNew, IsMoved, I + 1>(other);
    else __clear();
  }
  template <int I = 0, class Test> bool __compare(const variant &other, Test test) const {
    if (__index == I && other.__index == I) return test(__alternative<I>(__room), __alternative<I>(other.__room));
    if constexpr (I + 1 < __size) return __compare<I + 1>(other, test);
    else return test(__index, other.__index);
  }

public:
  variant() : __index(-1) { emplace<0>(); }
  variant(const variant &other) : __index(-1) { __take<true, false>(other); }
  variant(variant &other) : variant((const variant &)other) {}
  variant(variant &&other) : __index(-1) { __take<true, true>(other); }
  template <class Source> variant(Source &&value) : __index(-1) { emplace<__fitting<Source>>(forward<Source>(value)); }
  ~variant() { __clear(); }

  variant &operator=(const variant &other) { return __take<false, false>(other), *this; }
  variant &operator=(variant &other) { return *this = (const variant &)other; }
  variant &operator=(variant &&other) { return __take<false, true>(other), *this; }
  template <class Source> variant &operator=(Source &&value) {
    __assign<__fitting<Source>>(forward<Source>(value));
    return *this;
  }
  template <size_t I, class... Arguments> auto &emplace(ARGUMENTS) {
    __clear();
    new ((void *)&__room) __type<I>(FORWARDED);
    __index = I;
    return __alternative<I>(__room);
  }
  template <class T, class... Arguments> T &emplace(ARGUMENTS) { return emplace<__position_of<T, Types...>>(FORWARDED); }
  void swap(variant &other) { std::swap(*this, other); }

  size_t index() const { return __index; }
  bool valueless_by_exception() const { return __index < 0; }
  bool operator==(const variant &other) const { return __compare(other, equal_to<>()); }
  bool operator<(const variant &other) const { return __compare(other, less<>()); }
  COMPARISONS(const variant &)
};

template <class T, class... Types> bool holds_alternative(const variant<Types...> &whole) {
  return whole.__index == __position_of<T, Types...>;
}

#define VARIANT_ACCESS(qualifier) \
  template <size_t I, class... Types> auto &get(qualifier variant<Types...> &whole) { \
    if constexpr (I >= sizeof...(Types)) __refuse_index(&whole); \
    else if (whole.__index != I) throw bad_variant_access("std::get: wrong index for variant"); \
    return __alternative<(I < sizeof...(Types) ? I : 0)>(whole.__room); \
  } \
  template <class T, class... Types> auto &get(qualifier variant<Types...> &whole) { \
    return get<__position_of<T, Types...>>(whole); \
  } \
  template <size_t I, class... Types> auto *get_if(qualifier variant<Types...> *whole) { \
    return whole && whole->__index == I ? &get<I>(*whole) : 0; \
  } \
  template <class T, class... Types> auto *get_if(qualifier variant<Types...> *whole) { \
    return get_if<__position_of<T, Types...>>(whole); \
  } \
  template <class Work, class... Types> decltype(auto) visit(Work &&work, qualifier variant<Types...> &whole) { \
    if (whole.__index < 0) throw bad_variant_access("std::visit: variant is valueless"); \
    return __with_held<0, sizeof...(Types)>(work, whole); \
  }
VARIANT_ACCESS()
VARIANT_ACCESS(const)

// Of several variants, the first one's value is bound to the work, and then the others are visited.
template <class Work, class First> struct __bound_first {
  Work &work;
  First &first;
  FORWARDING decltype(auto) operator()(ARGUMENTS) const { return work(first, FORWARDED); }
};
template <class Work, class First, class Second, class... Rest>
decltype(auto) visit(Work &&work, First &&first, Second &&second, Rest &&...rest) {
  auto bind = [&](auto &held) -> decltype(auto) {
    return visit(__bound_first<Work, remove_reference_t<decltype(held)>>{work, held}, second, rest...);
  };
  return visit(bind, first);
}

template <class Whole> constexpr size_t variant_size_v = Whole::__size;
template <size_t I, class Whole> using variant_alternative_t = tuple_element_t<I, Whole>;
