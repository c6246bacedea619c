// These make the same comparisons as g++'s, so equal elements end in the same order, and a search
// that is led by a priority_queue takes the same route.

template <class Iterator, class T, class Order>
void __rise(Iterator heap, int hole, int top, const T &value, Order &before) {
  while (hole > top && before(heap[(hole - 1) / 2], (T &)value)) {
    heap[hole] = heap[(hole - 1) / 2];
    hole = (hole - 1) / 2;
  }
  heap[hole] = value;
}

// The hole sinks to a leaf, and the value rises from there.
template <class Iterator, class T, class Order>
void __sink(Iterator heap, int top, int count, const T &value, Order &before) {
  int hole = top;
  for (int child = 2 * hole + 1; child < count; hole = child, child = 2 * hole + 1) {
    if (child + 1 < count && !before(heap[child + 1], heap[child])) child++;
    heap[hole] = heap[child];
  }
  __rise(heap, hole, top, value, before);
}

template <class Iterator, class Order> void push_heap(Iterator first, Iterator last, Order before) {
  auto value = last[-1];
  __rise(first, last - first - 1, 0, value, before);
}

template <class Iterator, class Order> void pop_heap(Iterator first, Iterator last, Order before) {
  if (last - first < 2) return;
  auto value = last[-1];
  last[-1] = first[0];
  __sink(first, 0, last - first - 1, value, before);
}

template <class Iterator, class Order> void make_heap(Iterator first, Iterator last, Order before) {
  for (int count = last - first, parent = count / 2 - 1; parent >= 0; parent--) {
    auto value = first[parent];
    __sink(first, parent, count, value, before);
  }
}

template <class Iterator, class Order> int __median(Iterator items, int a, int b, int c, Order &before) {
  if (before(items[a], items[b])) return before(items[b], items[c]) ? b : before(items[a], items[c]) ? c : a;
  return before(items[a], items[c]) ? a : before(items[b], items[c]) ? c : b;
}

// Quicksort, down to runs of 16. If it goes too deep, a heap sort finishes the part.
template <class Iterator, class Order> void __sort_roughly(Iterator items, int count, int depth, Order &before) {
  while (count > 16 && depth-- > 0) {
    swap(items[0], items[__median(items, 1, count / 2, count - 1, before)]);
    int low = 1;
    for (int high = count - 1;; low++, high--) {
      while (before(items[low], items[0])) low++;
      while (before(items[0], items[high])) high--;
      if (low >= high) break;
      swap(items[low], items[high]);
    }
    __sort_roughly(items + low, count - low, depth, before);
    count = low;
  }
  if (count <= 16) return;
  make_heap(items, items + count, before);
  for (; count > 1; count--) pop_heap(items, items + count, before);
}

template <class Iterator, class Order> void sort(Iterator first, Iterator last, Order before) {
  int count = last - first, depth = 0;
  for (int rest = count; rest > 1; rest /= 2) depth += 2;
  __sort_roughly(first, count, depth, before);
  for (int i = 1; i < count; i++) {
    bool isLeast = i < 16 && before(first[i], first[0]);
    auto value = first[i];
    int hole = i;
    for (; isLeast ? hole > 0 : before(value, first[hole - 1]); hole--) first[hole] = first[hole - 1];
    first[hole] = value;
  }
}

template <class Iterator> void push_heap(Iterator first, Iterator last) { push_heap(first, last, __ascending()); }
template <class Iterator> void pop_heap(Iterator first, Iterator last) { pop_heap(first, last, __ascending()); }
template <class Iterator> void make_heap(Iterator first, Iterator last) { make_heap(first, last, __ascending()); }
template <class Iterator> void sort(Iterator first, Iterator last) { sort(first, last, __ascending()); }
