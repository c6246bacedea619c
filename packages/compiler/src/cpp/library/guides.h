// What a class's arguments are when they are left out, where its constructors do not tell.
template <class A, class B> pair<A, B> __deduce_pair(A, B);
template <class... Types> tuple<Types...> __deduce_tuple(Types...);
template <class T, class... Rest> array<T, 1 + sizeof...(Rest)> __deduce_array(T, Rest...);

#define FROM_RANGE(name) \
  template <class Iterator> auto __deduce_##name(Iterator first, Iterator) -> name<decay_t<decltype(*first)>>;
FROM_RANGE(vector)
FROM_RANGE(deque)

string operator""s(const char *text, size_t length) { return string(text, length); }
string_view operator""sv(const char *text, size_t length) { return string_view(text, length); }
namespace literals {}
namespace string_literals {}
namespace string_view_literals {}
namespace chrono_literals {}
