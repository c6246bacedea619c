template <class T> const T &min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> const T &max(const T &a, const T &b) { return a < b ? b : a; }
template <class T, class Order> const T &min(const T &a, const T &b, Order before) { return before(b, a) ? b : a; }
template <class T, class Order> const T &max(const T &a, const T &b, Order before) { return before(a, b) ? b : a; }

template <class Iterator, class Order> Iterator min_element(Iterator first, Iterator last, Order before) {
  Iterator best = first;
  for (; first != last; ++first)
    if (first != best && before(*first, *best)) best = first;
  return best;
}

template <class Iterator, class Order> Iterator max_element(Iterator first, Iterator last, Order before) {
  Iterator best = first;
  for (; first != last; ++first)
    if (first != best && before(*best, *first)) best = first;
  return best;
}

template <class Iterator> Iterator min_element(Iterator first, Iterator last) { return min_element(first, last, __ascending()); }
template <class Iterator> Iterator max_element(Iterator first, Iterator last) { return max_element(first, last, __ascending()); }
template <class T> T min(initializer_list<T> all) { return *min_element(all.begin(), all.end()); }
template <class T> T max(initializer_list<T> all) { return *max_element(all.begin(), all.end()); }

template <class Iterator, class T> void fill(Iterator first, Iterator last, const T &value) {
  for (; first != last; ++first) *first = value;
}

template <class Iterator, class T> Iterator fill_n(Iterator first, int count, const T &value) {
  for (; count > 0; count--, ++first) *first = value;
  return first;
}

template <class Iterator, class T> void iota(Iterator first, Iterator last, T value) {
  for (; first != last; ++first, ++value) *first = value;
}

// Where an iterator over plain values that lie in a row points. Null for any other.
template <class Iterator> const char *__plain_row(Iterator) { return 0; }
template <class T> const char *__plain_row(T *at) { return __is_trivial(at) ? (const char *)at : 0; }
template <class T> const char *__plain_row(__iterator<T> place) { return __plain_row(place.__at); }

template <class Iterator, class ToIterator> ToIterator copy(Iterator first, Iterator last, ToIterator to) {
  const char *start = __plain_row(first), *end = __plain_row(last), *target = __plain_row(to);
  // g++ copies plain values with memmove, so a copy to the right within one row does not repeat itself.
  if (start && start < target && target < end) {
    memmove((char *)target, start, end - start);
    for (; first != last; ++first) ++to;
    return to;
  }
  for (; first != last; ++first, ++to) *to = *first;
  return to;
}

template <class Iterator, class Visit> Visit for_each(Iterator first, Iterator last, Visit visit) {
  for (; first != last; ++first) visit(*first);
  return visit;
}

template <class Iterator, class ToIterator, class Change>
ToIterator transform(Iterator first, Iterator last, ToIterator to, Change change) {
  for (; first != last; ++first, ++to) *to = change(*first);
  return to;
}

template <class Iterator, class T> void replace(Iterator first, Iterator last, const T &old, const T &fresh) {
  for (; first != last; ++first)
    if (*first == old) *first = fresh;
}

#define KEEP_UNLESS(isRemoved) \
  Iterator to = first; \
  for (; first != last; ++first) { \
    if (isRemoved) continue; \
    if (to != first) *to = *first; \
    ++to; \
  } \
  return to;
template <class Iterator, class T> Iterator remove(Iterator first, Iterator last, const T &value) { KEEP_UNLESS(*first == value) }
template <class Iterator, class Test> Iterator remove_if(Iterator first, Iterator last, Test passes) { KEEP_UNLESS(passes(*first)) }

template <class Iterator> void reverse(Iterator first, Iterator last) {
  for (int low = 0, high = last - first - 1; low < high; low++, high--) swap(first[low], first[high]);
}

template <class Iterator> void random_shuffle(Iterator first, Iterator last) {
  for (int i = 1, count = last - first; i < count; i++) {
    int other = rand() % (i + 1);
    if (other != i) swap(first[i], first[other]);
  }
}

template <class Iterator> bool next_permutation(Iterator first, Iterator last) {
  int count = last - first, tail = count - 1;
  while (tail > 0 && !(first[tail - 1] < first[tail])) tail--;
  if (tail > 0) {
    int larger = count - 1;
    while (!(first[tail - 1] < first[larger])) larger--;
    swap(first[tail - 1], first[larger]);
  }
  if (count > 0) reverse(first + tail, last);
  return tail > 0;
}

template <class Iterator> Iterator unique(Iterator first, Iterator last) {
  Iterator start = first;
  KEEP_UNLESS(to != start && to[-1] == *first)
}

template <class Iterator, class T> Iterator find(Iterator first, Iterator last, const T &value) {
  while (first != last && !(*first == value)) ++first;
  return first;
}

template <class Iterator, class Test> Iterator find_if(Iterator first, Iterator last, Test passes) {
  while (first != last && !passes(*first)) ++first;
  return first;
}

template <class Iterator, class T> long count(Iterator first, Iterator last, const T &value) {
  long found = 0;
  for (; first != last; ++first)
    if (*first == value) found++;
  return found;
}

template <class Iterator, class Test> long count_if(Iterator first, Iterator last, Test passes) {
  long found = 0;
  for (; first != last; ++first)
    if (passes(*first)) found++;
  return found;
}

template <class Iterator, class T> T accumulate(Iterator first, Iterator last, T sum) {
  for (; first != last; ++first) sum = sum + *first;
  return sum;
}

template <class Iterator, class OtherIterator> bool equal(Iterator first, Iterator last, OtherIterator other) {
  for (; first != last; ++first, ++other)
    if (!(*first == *other)) return false;
  return true;
}

template <class Iterator, class OtherIterator>
bool lexicographical_compare(Iterator first, Iterator last, OtherIterator other, OtherIterator otherLast) {
  for (; first != last && other != otherLast; ++first, ++other) {
    if (*first < *other) return true;
    if (*other < *first) return false;
  }
  return other != otherLast;
}

template <class Iterator, class T> Iterator lower_bound(Iterator first, Iterator last, const T &value) {
  while (first != last) {
    Iterator middle = first + (last - first) / 2;
    if (*middle < value) first = middle + 1;
    else last = middle;
  }
  return first;
}

template <class Iterator, class T> Iterator upper_bound(Iterator first, Iterator last, const T &value) {
  while (first != last) {
    Iterator middle = first + (last - first) / 2;
    if (value < *middle) last = middle;
    else first = middle + 1;
  }
  return first;
}

template <class Iterator, class T> bool binary_search(Iterator first, Iterator last, const T &value) {
  first = lower_bound(first, last, value);
  return first != last && !(value < *first);
}
