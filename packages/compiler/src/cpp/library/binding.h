// In the library, a pointer to a member can be called, with its object as the first argument.
template <class F, class... Arguments> decltype(auto) invoke(F &&target, ARGUMENTS) { return target(FORWARDED); }

template <class Pointer> class __member_function {
  Pointer __member;

public:
  __member_function(Pointer member) : __member(member) {}
  FORWARDING decltype(auto) operator()(ARGUMENTS) const { return __member(FORWARDED); }
};
template <class Pointer> __member_function<Pointer> mem_fn(Pointer member) { return member; }

template <int N> struct __placeholder {};
namespace placeholders {
__placeholder<0> _1;
__placeholder<1> _2;
__placeholder<2> _3;
__placeholder<3> _4;
__placeholder<4> _5;
}

// What a bound value stands for in a call.
template <class T, class Given> T &__unbound(T &value, Given &) { return value; }
template <class T, class Given> T &__unbound(reference_wrapper<T> &value, Given &) { return value.get(); }
template <int N, class Given> auto &__unbound(__placeholder<N> &, Given &given) { return get<N>(given); }

template <class F, class... Values> class __bound {
  mutable F __target;
  mutable tuple<Values...> __values;

  template <class Given, class... Ready> decltype(auto) __call(Given &given, Ready &...ready) const {
    if constexpr (sizeof...(Ready) == sizeof...(Values)) return __target(ready...);
    else return __call(given, ready..., __unbound(get<sizeof...(Ready)>(__values), given));
  }

public:
  __bound(F target, Values... values) : __target(move(target)), __values(move(values)...) {}
  FORWARDING decltype(auto) operator()(ARGUMENTS) const {
    auto given = tie(arguments...);
    return __call(given);
  }
};
template <class F, class... Values> __bound<F, Values...> bind(F target, Values... values) {
  return __bound<F, Values...>(move(target), move(values)...);
}
