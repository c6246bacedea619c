// These make the same comparisons and moves as g++'s, so equal elements end in the same order, and
// a search that is led by a priority_queue takes the same route.

OVER_RANGE(class T, class Order) void __rise(Iterator heap, int hole, int top, T value, Order &before) {
  while (hole > top && before(heap[(hole - 1) / 2], value)) {
    heap[hole] = move(heap[(hole - 1) / 2]);
    hole = (hole - 1) / 2;
  }
  heap[hole] = move(value);
}

// The hole sinks to a leaf, and the value rises from there.
OVER_RANGE(class T, class Order) void __sink(Iterator heap, int top, int count, T value, Order &before) {
  int hole = top;
  for (int child = 2 * hole + 1; child < count; hole = child, child = 2 * hole + 1) {
    if (child + 1 < count && !before(heap[child + 1], heap[child])) child++;
    heap[hole] = move(heap[child]);
  }
  __rise(heap, hole, top, move(value), before);
}

// The top goes to `heap[out]`, and what was there goes into the heap.
OVER_RANGE(class Order) void __exchange_top(Iterator heap, int count, int out, Order &before) {
  auto value = move(heap[out]);
  heap[out] = move(heap[0]);
  __sink(heap, 0, count, move(value), before);
}

OVER_RANGE(class Order) void push_heap(RANGE, Order before) {
  auto items = __bare(first);
  int hole = __bare(last) - items - 1;
  auto value = move(items[hole]);
  __rise(items, hole, 0, move(value), before);
}

OVER_RANGE(class Order) void pop_heap(RANGE, Order before) {
  auto items = __bare(first);
  int rest = __bare(last) - items - 1;
  if (rest > 0) __exchange_top(items, rest, rest, before);
}

OVER_RANGE(class Order) void make_heap(RANGE, Order before) {
  for (int count = last - first, parent = count / 2 - 1; parent >= 0; parent--) {
    auto value = move(first[parent]);
    __sink(__bare(first), parent, count, move(value), before);
  }
}

OVER_RANGE(class Order) void sort_heap(RANGE, Order before) {
  for (int rest = last - first - 1; rest > 0; rest--) __exchange_top(first, rest, rest, before);
}

OVER_RANGE(class Order) Iterator is_heap_until(RANGE, Order before) {
  int child = 1, count = last - first;
  while (child < count && !before(first[(child - 1) / 2], first[child])) child++;
  return child < count ? first + child : last;
}
OVER_RANGE(class Order) bool is_heap(RANGE, Order before) { return is_heap_until(first, last, before) == last; }

// Leaves the `wanted` least in front, as a heap.
OVER_RANGE(class Order) void __select(Iterator items, int wanted, int count, Order &before) {
  make_heap(items, items + wanted, before);
  for (int i = wanted; i < count; i++)
    if (before(items[i], items[0])) __exchange_top(items, wanted, i, before);
}

OVER_RANGE(class Order) void partial_sort(Iterator first, Iterator middle, Iterator last, Order before) {
  __select(first, middle - first, last - first, before);
  sort_heap(first, middle, before);
}

INTO(class Order) partial_sort_copy(RANGE, ToIterator to, ToIterator toLast, Order before) {
  int count = 0;
  for (; first != last && to + count != toLast; ++first) to[count++] = *first;
  make_heap(to, to + count, before);
  for (; first != last && count > 0; ++first)
    if (before(*first, *to)) __sink(to, 0, count, *first, before);
  sort_heap(to, to + count, before);
  return to + count;
}

OVER_RANGE(class Order) int __median(Iterator items, int a, int b, int c, Order &before) {
  if (before(items[a], items[b])) return before(items[b], items[c]) ? b : before(items[a], items[c]) ? c : a;
  return before(items[a], items[c]) ? a : before(items[b], items[c]) ? c : b;
}

// Splits the items about a median of three, and gives where the upper part begins.
OVER_RANGE(class Order) int __split(Iterator items, int count, Order &before) {
  swap(items[0], items[__median(items, 1, count / 2, count - 1, before)]);
  for (int low = 1, high = count - 1;; low++, high--) {
    while (before(items[low], items[0])) low++;
    while (before(items[0], items[high])) high--;
    if (low >= high) return low;
    swap(items[low], items[high]);
  }
}

// How often a range may be split before a heap takes over.
int __most_splits(int count) { return count > 1 ? 2 * (31 - __builtin_clz(count)) : 0; }

// Quicksort, down to runs of 16.
OVER_RANGE(class Order) void __sort_roughly(Iterator items, int count, int splits, Order &before) {
  while (count > 16 && splits-- > 0) {
    int low = __split(items, count, before);
    __sort_roughly(items + low, count - low, splits, before);
    count = low;
  }
  if (count > 16) partial_sort(items, items + count, items + count, before);
}

// The least of all must be among the first 16.
OVER_RANGE(class Order) void __sort_by_insertion(Iterator items, int count, Order &before) {
  for (int i = 1; i < count; i++) {
    bool isLeast = i < 16 && before(items[i], items[0]);
    auto value = move(items[i]);
    int hole = i;
    for (; isLeast ? hole > 0 : (bool)before(value, items[hole - 1]); hole--) items[hole] = move(items[hole - 1]);
    items[hole] = move(value);
  }
}

OVER_RANGE(class Order) void sort(RANGE, Order before) {
  auto items = __bare(first);
  int count = __bare(last) - items;
  __sort_roughly(items, count, __most_splits(count), before);
  __sort_by_insertion(items, count, before);
}

OVER_RANGE(class Order) void nth_element(Iterator first, Iterator nth, Iterator last, Order before) {
  if (nth == last) return;
  for (int splits = __most_splits(last - first); last - first > 3; splits--) {
    if (splits == 0) {
      __select(first, nth - first + 1, last - first, before);
      return swap(*first, *nth);
    }
    Iterator cut = first + __split(__bare(first), last - first, before);
    if (cut <= nth) first = cut;
    else last = cut;
  }
  __sort_by_insertion(first, last - first, before);
}

ASCENDING_RANGE(void, push_heap)
ASCENDING_RANGE(void, pop_heap)
ASCENDING_RANGE(void, make_heap)
ASCENDING_RANGE(void, sort_heap)
ASCENDING_RANGE(Iterator, is_heap_until)
ASCENDING_RANGE(bool, is_heap)
ASCENDING_RANGE(void, sort)
ASCENDING(void, partial_sort, (Iterator first, Iterator middle, Iterator last), (first, middle, last))
ASCENDING(void, nth_element, (Iterator first, Iterator nth, Iterator last), (first, nth, last))
ASCENDING(ToIterator, partial_sort_copy, (RANGE, ToIterator to, ToIterator toLast), (first, last, to, toLast), class ToIterator)
