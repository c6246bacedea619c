// The least and the greatest.
#define EXTREME(isBetter) { \
    Iterator best = first; \
    if (first != last) \
      while (++first != last) \
        if (isBetter) best = first; \
    return best; \
  }
OVER_RANGE(class Order) Iterator min_element(RANGE, Order before) EXTREME(before(*first, *best))
OVER_RANGE(class Order) Iterator max_element(RANGE, Order before) EXTREME(before(*best, *first))

// Of equal elements, it takes the first for the least and the last for the greatest.
OVER_RANGE(class Order) pair<Iterator, Iterator> minmax_element(RANGE, Order before) {
  pair<Iterator, Iterator> best(first, first);
  if (first != last)
    while (++first != last) {
      if (before(*first, *best.first)) best.first = first;
      else if (!before(*first, *best.second)) best.second = first;
    }
  return best;
}
ASCENDING_RANGE(Iterator, min_element)
ASCENDING_RANGE(Iterator, max_element)
ASCENDING_RANGE(auto, minmax_element)

template <class T> const T &min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> const T &max(const T &a, const T &b) { return a < b ? b : a; }
template <class T> const T &clamp(const T &value, const T &low, const T &high) { return min(max(value, low), high); }

template <class T, class Order> const T &min(const T &a, const T &b, Order before) { return before(b, a) ? b : a; }
template <class T, class Order> const T &max(const T &a, const T &b, Order before) { return before(a, b) ? b : a; }
template <class T, class Order> pair<const T &, const T &> minmax(const T &a, const T &b, Order before) {
  if (before(b, a)) return {b, a};
  return {a, b};
}
template <class T> auto minmax(const T &a, const T &b) { return minmax(a, b, __ascending()); }
template <class T, class Order> const T &clamp(const T &value, const T &low, const T &high, Order before) {
  return min(max(value, low, before), high, before);
}

template <class T, class Order> T min(initializer_list<T> all, Order before) { return *min_element(all.begin(), all.end(), before); }
template <class T, class Order> T max(initializer_list<T> all, Order before) { return *max_element(all.begin(), all.end(), before); }
template <class T, class Order> pair<T, T> minmax(initializer_list<T> all, Order before) {
  auto best = minmax_element(all.begin(), all.end(), before);
  return pair<T, T>(*best.first, *best.second);
}
template <class T> T min(initializer_list<T> all) { return *min_element(all.begin(), all.end()); }
template <class T> T max(initializer_list<T> all) { return *max_element(all.begin(), all.end()); }
template <class T> pair<T, T> minmax(initializer_list<T> all) { return minmax(all, __ascending()); }
