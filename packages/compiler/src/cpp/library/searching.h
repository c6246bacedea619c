// The algorithms that only read.
#define OVER_RANGE(...) template <class Iterator, ##__VA_ARGS__>
#define RANGE Iterator first, Iterator last
#define OTHER_RANGE OtherIterator other, OtherIterator otherLast

// Defines the form with no comparison, from the one that takes it last.
#define UNWRAPPED(...) __VA_ARGS__
#define ASCENDING(Result, name, parameters, arguments, ...) \
  OVER_RANGE(__VA_ARGS__) Result name parameters { return name(UNWRAPPED arguments, __ascending()); }
#define ASCENDING_RANGE(Result, name) ASCENDING(Result, name, (RANGE), (first, last))
#define BY_EQUALITY(Result, name, parameters, arguments, ...) \
  OVER_RANGE(__VA_ARGS__) Result name parameters { return name(UNWRAPPED arguments, __same()); }

OVER_RANGE(class Visit) Visit for_each(RANGE, Visit visit) {
  for (; first != last; ++first) visit(*first);
  return visit;
}

OVER_RANGE(class Visit) Iterator for_each_n(Iterator first, long count, Visit visit) {
  for (; count > 0; count--, ++first) visit(*first);
  return first;
}

#define FIND(isWanted) { \
    while (first != last && !(isWanted)) ++first; \
    return first; \
  }
OVER_RANGE(class T) Iterator find(RANGE, const T &value) FIND(*first == value)
OVER_RANGE(class Test) Iterator find_if(RANGE, Test passes) FIND(passes(*first))
OVER_RANGE(class Test) Iterator find_if_not(RANGE, Test passes) FIND(!passes(*first))
OVER_RANGE(class Test) bool all_of(RANGE, Test passes) { return find_if_not(first, last, passes) == last; }
OVER_RANGE(class Test) bool any_of(RANGE, Test passes) { return find_if(first, last, passes) != last; }
OVER_RANGE(class Test) bool none_of(RANGE, Test passes) { return find_if(first, last, passes) == last; }
OVER_RANGE(class Test) bool is_partitioned(RANGE, Test passes) { return none_of(find_if_not(first, last, passes), last, passes); }

#define COUNT(isCounted) { \
    long found = 0; \
    for (; first != last; ++first) \
      if (isCounted) found++; \
    return found; \
  }
OVER_RANGE(class T) long count(RANGE, const T &value) COUNT(*first == value)
OVER_RANGE(class Test) long count_if(RANGE, Test passes) COUNT(passes(*first))

OVER_RANGE(class Same) Iterator adjacent_find(RANGE, Same same) {
  if (first == last) return last;
  for (Iterator after = first; ++after != last; first = after)
    if (same(*first, *after)) return first;
  return last;
}
BY_EQUALITY(Iterator, adjacent_find, (RANGE), (first, last))

// A fourth argument is a comparison, or else the end of the other range.
#define MISMATCH(goesOn) { \
    while (first != last && goesOn) ++first, ++other; \
    return pair<Iterator, OtherIterator>(first, other); \
  }
OVER_RANGE(class OtherIterator, class Same) auto mismatch(RANGE, OtherIterator other, Same same) MISMATCH(same(*first, *other))
OVER_RANGE(class OtherIterator, class Same) auto mismatch(RANGE, OTHER_RANGE, Same same) MISMATCH(other != otherLast && same(*first, *other))
BY_EQUALITY(auto, mismatch, (RANGE, OtherIterator other), (first, last, other), class OtherIterator)
BY_EQUALITY(auto, mismatch, (RANGE, OTHER_RANGE), (first, last, other, otherLast), class OtherIterator)

#define EQUAL(isSame) { \
    for (; first != last; ++first, ++other) \
      if (!(isSame)) return false; \
    return true; \
  }
OVER_RANGE(class OtherIterator) bool equal(RANGE, OtherIterator other) EQUAL(*first == *other)
OVER_RANGE(class OtherIterator, class Same) bool equal(RANGE, OtherIterator other, Same same) EQUAL(same(*first, *other))

OVER_RANGE(class OtherIterator, class Same) bool is_permutation(RANGE, OtherIterator other, Same same) {
  OtherIterator otherLast = next(other, distance(first, last));
  for (Iterator one = first; one != last; ++one) {
    long surplus = 0;
    for (Iterator each = first; each != last; ++each) surplus += (bool)same(*each, *one);
    for (OtherIterator each = other; each != otherLast; ++each) surplus -= (bool)same(*each, *one);
    if (surplus != 0) return false;
  }
  return true;
}
BY_EQUALITY(bool, is_permutation, (RANGE, OtherIterator other), (first, last, other), class OtherIterator)

#define WITH_BOTH_ENDS(name) \
  OVER_RANGE(class OtherIterator, class Same) bool name(RANGE, OTHER_RANGE, Same same) { \
    return distance(first, last) == distance(other, otherLast) && name(first, last, other, same); \
  } \
  BY_EQUALITY(bool, name, (RANGE, OTHER_RANGE), (first, last, other, otherLast), class OtherIterator)
WITH_BOTH_ENDS(equal)
WITH_BOTH_ENDS(is_permutation)

OVER_RANGE(class OtherIterator, class Same) Iterator search(RANGE, OTHER_RANGE, Same same)
FIND(mismatch(first, last, other, otherLast, same).second == otherLast)

OVER_RANGE(class OtherIterator, class Same) Iterator find_end(RANGE, OTHER_RANGE, Same same) {
  Iterator found = last;
  for (; other != otherLast && (first = search(first, last, other, otherLast, same)) != last; ++first) found = first;
  return found;
}

OVER_RANGE(class OtherIterator, class Same) Iterator find_first_of(RANGE, OTHER_RANGE, Same same) {
  for (; first != last; ++first)
    for (OtherIterator each = other; each != otherLast; ++each)
      if (same(*first, *each)) return first;
  return last;
}
BY_EQUALITY(Iterator, search, (RANGE, OTHER_RANGE), (first, last, other, otherLast), class OtherIterator)
BY_EQUALITY(Iterator, find_end, (RANGE, OTHER_RANGE), (first, last, other, otherLast), class OtherIterator)
BY_EQUALITY(Iterator, find_first_of, (RANGE, OTHER_RANGE), (first, last, other, otherLast), class OtherIterator)

OVER_RANGE(class T, class Same) Iterator search_n(RANGE, long count, const T &value, Same same) {
  Iterator start = first;
  for (long run = 0; run < count;) {
    if (first == last) return last;
    run = same(*first, value) ? run + 1 : 0;
    ++first;
    if (run == 0) start = first;
  }
  return start;
}
BY_EQUALITY(Iterator, search_n, (RANGE, long count, const T &value), (first, last, count, value), class T)

OVER_RANGE(class OtherIterator, class Order) bool lexicographical_compare(RANGE, OTHER_RANGE, Order before) {
  for (; first != last && other != otherLast; ++first, ++other) {
    if (before(*first, *other)) return true;
    if (before(*other, *first)) return false;
  }
  return other != otherLast;
}
ASCENDING(bool, lexicographical_compare, (RANGE, OTHER_RANGE), (first, last, other, otherLast), class OtherIterator)
