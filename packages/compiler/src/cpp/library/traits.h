// What <type_traits> says of a type.
template <class T, T V> struct integral_constant {
  static constexpr T value = V;
  constexpr operator T() const { return V; }
};
typedef integral_constant<bool, true> true_type;
typedef integral_constant<bool, false> false_type;

template <class T> struct remove_reference { typedef T type; };
template <class T> struct remove_reference<T &> { typedef T type; };
template <class T> struct remove_reference<T &&> { typedef T type; };
template <class T> using remove_reference_t = typename remove_reference<T>::type;

template <class T> struct remove_const { typedef T type; };
template <class T> struct remove_const<const T> { typedef T type; };
template <class T> using remove_const_t = typename remove_const<T>::type;

template <class T> T &&declval();
template <class T> struct __decayed { typedef remove_const_t<T> type; };
template <class T, unsigned long N> struct __decayed<T[N]> { typedef T *type; };
template <class T, class... Given> struct __decayed<T(Given...)> { typedef T (*type)(Given...); };
template <class T> struct decay : public __decayed<remove_reference_t<T>> {};
template <class T> using decay_t = typename decay<T>::type;

template <bool Test, class Yes, class No> struct conditional { typedef Yes type; };
template <class Yes, class No> struct conditional<false, Yes, No> { typedef No type; };
template <bool Test, class Yes, class No> using conditional_t = typename conditional<Test, Yes, No>::type;

template <class A, class B> struct is_same : public false_type {};
template <class A> struct is_same<A, A> : public true_type {};
template <class A, class B> constexpr bool is_same_v = is_same<A, B>::value;

template <class T> struct is_pointer : public false_type {};
template <class T> struct is_pointer<T *> : public true_type {};
template <class T> constexpr bool is_pointer_v = is_pointer<T>::value;

#define TYPE_TEST(name, test) \
  template <class T> constexpr bool name##_v = test; \
  template <class T> struct name : public integral_constant<bool, name##_v<T>> {};
TYPE_TEST(is_integral, __is_integer((remove_reference_t<T> *)0))
TYPE_TEST(is_floating_point, __is_float((remove_reference_t<T> *)0))
TYPE_TEST(is_arithmetic, is_integral_v<T> || is_floating_point_v<T>)
