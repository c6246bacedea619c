// The algorithms that keep equal elements in their order, by way of a vector.

OVER_RANGE(class Order) void inplace_merge(Iterator first, Iterator middle, Iterator last, Order before) {
  if (first == middle) return;
  vector<__element_of<Iterator>> front;
  front.reserve(distance(first, middle));
  for (Iterator each = first; each != middle; ++each) front.push_back(move(*each));
  for (int taken = 0; taken < front.__count; ++first) {
    if (middle != last && before(*middle, front.__items[taken])) *first = move(*middle), ++middle;
    else *first = move(front.__items[taken++]);
  }
}
ASCENDING(void, inplace_merge, (Iterator first, Iterator middle, Iterator last), (first, middle, last))

OVER_RANGE(class Order) void stable_sort(RANGE, Order before) {
  auto items = __bare(first), end = __bare(last), middle = items + (end - items) / 2;
  if (middle == items) return;
  stable_sort(items, middle, before);
  stable_sort(middle, end, before);
  inplace_merge(items, middle, end, before);
}
ASCENDING_RANGE(void, stable_sort)

OVER_RANGE(class Test) Iterator stable_partition(RANGE, Test passes) {
  vector<__element_of<Iterator>> failed;
  Iterator to = first;
  for (; first != last; ++first) {
    if (!passes(*first)) failed.push_back(move(*first));
    else if (to++ != first) *prev(to) = move(*first);
  }
  move(failed.begin(), failed.end(), to);
  return to;
}
