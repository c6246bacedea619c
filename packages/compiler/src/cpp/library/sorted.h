// The algorithms on ranges that are already in order.
#define BISECT(isBefore) { \
    for (int count = distance(first, last); count > 0;) { \
      Iterator middle = first; \
      advance(middle, count / 2); \
      if (isBefore) first = ++middle, count -= count / 2 + 1; \
      else count /= 2; \
    } \
    return first; \
  }
OVER_RANGE(class T, class Order) Iterator lower_bound(RANGE, const T &value, Order before) BISECT(before(*middle, value))
OVER_RANGE(class T, class Order) Iterator upper_bound(RANGE, const T &value, Order before) BISECT(!before(value, *middle))

#define IN_ROW(name) \
  template <class E, class T, class Order> __iterator<E> name(__iterator<E> first, __iterator<E> last, const T &value, Order before) { \
    return __iterator<E>(name(first.__at, last.__at, value, before)); \
  }
IN_ROW(lower_bound)
IN_ROW(upper_bound)

OVER_RANGE(class Test) Iterator partition_point(RANGE, Test passes) BISECT(passes(*middle))

OVER_RANGE(class T, class Order) bool binary_search(RANGE, const T &value, Order before) {
  first = lower_bound(first, last, value, before);
  return first != last && !before(value, *first);
}

OVER_RANGE(class T, class Order) pair<Iterator, Iterator> equal_range(RANGE, const T &value, Order before) {
  first = lower_bound(first, last, value, before);
  return pair<Iterator, Iterator>(first, upper_bound(first, last, value, before));
}

#define ASCENDING_SEARCH(Result, name) ASCENDING(Result, name, (RANGE, const T &value), (first, last, value), class T)
ASCENDING_SEARCH(Iterator, lower_bound)
ASCENDING_SEARCH(Iterator, upper_bound)
ASCENDING_SEARCH(bool, binary_search)
ASCENDING_SEARCH(auto, equal_range)

OVER_RANGE(class Order) Iterator is_sorted_until(RANGE, Order before) {
  if (first == last) return last;
  Iterator after = first;
  while (++after != last && !before(*after, *first)) first = after;
  return after;
}
OVER_RANGE(class Order) bool is_sorted(RANGE, Order before) { return is_sorted_until(first, last, before) == last; }
ASCENDING_RANGE(Iterator, is_sorted_until)
ASCENDING_RANGE(bool, is_sorted)

#define ASCENDING_PAIR(name) \
  ASCENDING(ToIterator, name, (RANGE, OTHER_RANGE, ToIterator to), (first, last, other, otherLast, to), class OtherIterator, class ToIterator)

INTO(class OtherIterator, class Order) merge(RANGE, OTHER_RANGE, ToIterator to, Order before) {
  for (; first != last && other != otherLast; ++to) {
    if (before(*other, *first)) *to = *other, ++other;
    else *to = *first, ++first;
  }
  return copy(other, otherLast, copy(first, last, to));
}
ASCENDING_PAIR(merge)

// The three flags say which elements are kept: those of the first range alone, of the other alone, and of both.
#define SET_OPERATION(name, keepsFirst, keepsOther, keepsBoth) \
  INTO(class OtherIterator, class Order) name(RANGE, OTHER_RANGE, ToIterator to, Order before) { \
    while (first != last && other != otherLast) { \
      int side = before(*first, *other) ? -1 : before(*other, *first) ? 1 : 0; \
      if (side < 0 ? keepsFirst : side == 0 && keepsBoth) *to = *first, ++to; \
      if (side > 0 && keepsOther) *to = *other, ++to; \
      if (side <= 0) ++first; \
      if (side >= 0) ++other; \
    } \
    return copy(keepsOther ? other : otherLast, otherLast, copy(keepsFirst ? first : last, last, to)); \
  } \
  ASCENDING_PAIR(name)
SET_OPERATION(set_union, true, true, true)
SET_OPERATION(set_intersection, false, false, true)
SET_OPERATION(set_difference, true, false, false)
SET_OPERATION(set_symmetric_difference, true, true, false)

OVER_RANGE(class OtherIterator, class Order) bool includes(RANGE, OTHER_RANGE, Order before) {
  for (; first != last && other != otherLast; ++first) {
    if (before(*other, *first)) return false;
    if (!before(*first, *other)) ++other;
  }
  return other == otherLast;
}
ASCENDING(bool, includes, (RANGE, OTHER_RANGE), (first, last, other, otherLast), class OtherIterator)
