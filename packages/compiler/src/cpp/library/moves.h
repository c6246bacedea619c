typedef decltype(nullptr) nullptr_t;

// The compiler makes each of these two a cast, so they have no bodies.
template <class T> remove_reference_t<T> &&move(T &&value);
template <class T> T &&forward(const remove_reference_t<T> &value);

template <class T, class U> T exchange(T &place, U &&value) {
  T old = move(place);
  place = forward<U>(value);
  return old;
}
