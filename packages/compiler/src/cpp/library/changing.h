// The algorithms that write elements, or move them about.
#define INTO(...) OVER_RANGE(class ToIterator, ##__VA_ARGS__) ToIterator

OVER_RANGE(class T) void fill(RANGE, const T &value) {
  for (; first != last; ++first) *first = value;
}

OVER_RANGE(class T) Iterator fill_n(Iterator first, long count, const T &value) {
  for (; count > 0; count--, ++first) *first = value;
  return first;
}

OVER_RANGE(class Make) void generate(RANGE, Make make) {
  for (; first != last; ++first) *first = make();
}

OVER_RANGE(class Make) Iterator generate_n(Iterator first, long count, Make make) {
  for (; count > 0; count--, ++first) *first = make();
  return first;
}

// Where an iterator over plain values that lie in a row points. Null for any other.
template <class Iterator> const char *__plain_row(const Iterator &) { return 0; }
template <class T> const char *__plain_row(T *at) { return __is_trivial(at) ? (const char *)at : 0; }
template <class T> const char *__plain_row(__iterator<T> place) { return __plain_row(place.__at); }

// g++ copies plain values with memmove, so a copy the wrong way within one row does not repeat itself.
#define OVERLAPS(to) \
  const char *start = __plain_row(first), *end = __plain_row(last), *target = __plain_row(to); \
  bool overlaps = start && start < target && target < end;

#define COPY(taken) { \
    OVERLAPS(to) \
    if (overlaps) memmove((char *)target, start, end - start); \
    for (; first != last; ++first, ++to) \
      if (!overlaps) *to = taken; \
    return to; \
  }
#define COPY_BACKWARD(taken) { \
    OVERLAPS(to) \
    if (overlaps) memmove((char *)target - (end - start), start, end - start); \
    while (first != last) { \
      --last, --to; \
      if (!overlaps) *to = taken; \
    } \
    return to; \
  }
INTO() copy(RANGE, ToIterator to) COPY(*first)
INTO() move(RANGE, ToIterator to) COPY(move(*first))
INTO() copy_backward(RANGE, ToIterator to) COPY_BACKWARD(*last)
INTO() move_backward(RANGE, ToIterator to) COPY_BACKWARD(move(*last))

// It stops at the last element, so as not to read one too many from a stream.
INTO() copy_n(Iterator first, int count, ToIterator to) {
  if (count > 0 && __plain_row(first)) {
    Iterator last = first;
    while (count-- > 0) ++last;
    return copy(first, last, to);
  }
  while (count > 0) {
    *to = *first;
    ++to;
    if (--count > 0) ++first;
  }
  return to;
}

#define COPY_IF(isKept) { \
    for (; first != last; ++first) \
      if (isKept) *to = *first, ++to; \
    return to; \
  }
INTO(class Test) copy_if(RANGE, ToIterator to, Test passes) COPY_IF(passes(*first))
INTO(class Test) remove_copy_if(RANGE, ToIterator to, Test passes) COPY_IF(!passes(*first))
INTO(class T) remove_copy(RANGE, ToIterator to, const T &value) COPY_IF(!(*first == value))

#define WRITE_EACH(made) { \
    for (; first != last; ++first, ++to) *to = made; \
    return to; \
  }
INTO(class Change) transform(RANGE, ToIterator to, Change change) WRITE_EACH(change(*first))
INTO(class T) replace_copy(RANGE, ToIterator to, const T &old, const T &fresh) WRITE_EACH(*first == old ? fresh : *first)
INTO(class Test, class T) replace_copy_if(RANGE, ToIterator to, Test passes, const T &fresh) WRITE_EACH(passes(*first) ? fresh : *first)

INTO(class OtherIterator, class Combine) transform(RANGE, OtherIterator other, ToIterator to, Combine combine) {
  for (; first != last; ++first, ++other, ++to) *to = combine(*first, *other);
  return to;
}

OVER_RANGE(class T) void replace(RANGE, const T &old, const T &fresh) {
  for (; first != last; ++first)
    if (*first == old) *first = fresh;
}

OVER_RANGE(class Test, class T) void replace_if(RANGE, Test passes, const T &fresh) {
  for (; first != last; ++first)
    if (passes(*first)) *first = fresh;
}

#define KEEP_UNLESS(isRemoved) { \
    Iterator to = first; \
    for (; first != last; ++first) { \
      if (isRemoved) continue; \
      if (to != first) *to = move(*first); \
      ++to; \
    } \
    return to; \
  }
OVER_RANGE(class T) Iterator remove(RANGE, const T &value) KEEP_UNLESS(*first == value)
OVER_RANGE(class Test) Iterator remove_if(RANGE, Test passes) KEEP_UNLESS(passes(*first))

OVER_RANGE(class Same) Iterator unique(RANGE, Same same) {
  if (first == last) return last;
  Iterator kept = first;
  while (++first != last)
    if (!same(*kept, *first) && ++kept != first) *kept = move(*first);
  return ++kept;
}
BY_EQUALITY(Iterator, unique, (RANGE), (first, last))

INTO(class Same) unique_copy(RANGE, ToIterator to, Same same) {
  while (first != last) {
    auto kept = *first;
    *to = kept;
    ++to;
    while (++first != last && same(kept, *first)) {}
  }
  return to;
}
BY_EQUALITY(ToIterator, unique_copy, (RANGE, ToIterator to), (first, last, to), class ToIterator)

OVER_RANGE(class OtherIterator) void iter_swap(Iterator one, OtherIterator other) { swap(*one, *other); }

INTO() swap_ranges(RANGE, ToIterator to) {
  for (; first != last; ++first, ++to) swap(*first, *to);
  return to;
}

OVER_RANGE() void reverse(RANGE) {
  for (; first != last && first != --last; ++first) swap(*first, *last);
}

INTO() reverse_copy(RANGE, ToIterator to) {
  for (; first != last; ++to) *to = *--last;
  return to;
}

OVER_RANGE() Iterator rotate(Iterator first, Iterator middle, Iterator last) {
  reverse(first, middle);
  reverse(middle, last);
  reverse(first, last);
  return next(first, distance(middle, last));
}

INTO() rotate_copy(Iterator first, Iterator middle, Iterator last, ToIterator to) {
  return copy(first, middle, copy(middle, last, to));
}

// It works inwards from both ends, and so leaves g++'s order.
OVER_RANGE(class Test) Iterator partition(RANGE, Test passes) {
  for (;; ++first) {
    while (first != last && passes(*first)) ++first;
    do {
      if (first == last || first == --last) return first;
    } while (!passes(*last));
    swap(*first, *last);
  }
}

OVER_RANGE(class YesIterator, class NoIterator, class Test)
pair<YesIterator, NoIterator> partition_copy(RANGE, YesIterator yes, NoIterator no, Test passes) {
  for (; first != last; ++first) {
    if (passes(*first)) *yes = *first, ++yes;
    else *no = *first, ++no;
  }
  return pair<YesIterator, NoIterator>(yes, no);
}

#define SHUFFLE(chosen) { \
    for (int i = 1, count = last - first; i < count; i++) { \
      int other = chosen; \
      if (other != i) swap(first[i], first[other]); \
    } \
  }
OVER_RANGE() void random_shuffle(RANGE) SHUFFLE(rand() % (i + 1))
OVER_RANGE(class Choose) void random_shuffle(RANGE, Choose &&below) SHUFFLE(below(i + 1))

// The tail that cannot grow is reversed, after the element before it has been raised.
#define PERMUTE(isBelow) { \
    if (first == last) return false; \
    Iterator low = last; \
    for (--low; low != first;) { \
      Iterator high = low, tail = low; \
      --low; \
      if (!isBelow) continue; \
      for (high = last, --high; !isBelow;) --high; \
      swap(*low, *high); \
      reverse(tail, last); \
      return true; \
    } \
    reverse(first, last); \
    return false; \
  }
OVER_RANGE(class Order) bool next_permutation(RANGE, Order before) PERMUTE(before(*low, *high))
OVER_RANGE(class Order) bool prev_permutation(RANGE, Order before) PERMUTE(before(*high, *low))
ASCENDING_RANGE(bool, next_permutation)
ASCENDING_RANGE(bool, prev_permutation)
