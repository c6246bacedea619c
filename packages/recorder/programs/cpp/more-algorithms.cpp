#include <algorithm>
#include <deque>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <numeric>
#include <queue>
#include <sstream>
#include <tuple>
#include <vector>
using namespace std;

typedef vector<int> Row;
#define ALL(v) v.begin(), v.end()

void show(const Row &v) {
  copy(ALL(v), ostream_iterator<int>(cout, " "));
  cout << '\n';
}

bool isOdd(int n) { return n % 2; }
bool byTens(int a, int b) { return a / 10 < b / 10; }
bool sameTens(int a, int b) { return a / 10 == b / 10; }
int scattered() { static int n = 5; return n = (n * 37 + 11) % 101; }

int main() {
  Row start(40), v, w;
  generate(ALL(start), scattered);
  v = start, nth_element(v.begin(), v.begin() + 17, v.end(), byTens), show(v);
  v = start, partial_sort(v.begin(), v.begin() + 9, v.end(), byTens), show(v);
  v = start, cout << partition(ALL(v), isOdd) - v.begin() << is_partitioned(ALL(v), isOdd) << *partition_point(ALL(v), isOdd), show(v);
  v = start, cout << *stable_partition(ALL(v), isOdd), show(v);
  v = start, cout << *rotate(v.begin(), v.begin() + 7, v.end()), show(v);
  v = start, make_heap(ALL(v), byTens), cout << is_heap(ALL(v), byTens) << is_heap(ALL(v)), sort_heap(ALL(v), byTens), show(v);
  w.resize(6), partial_sort_copy(ALL(start), ALL(w), byTens), show(w);
  v = start, stable_sort(ALL(v), byTens), show(v);
  auto fifties = equal_range(ALL(v), 55, byTens);
  cout << fifties.first - v.begin() << ' ' << upper_bound(ALL(v), 55, byTens) - v.begin() << binary_search(ALL(v), 50, byTens) << is_sorted(ALL(v)) << '\n';
  unique_copy(ALL(v), back_inserter(w), sameTens), show(w);
  v.erase(unique(ALL(v), sameTens), v.end()), show(v);
  auto [least, most] = minmax_element(ALL(start), byTens);
  cout << *least << ' ' << *most << minmax(4, 2).first << minmax({3, 9, 1}).second << clamp(12, 0, 9) << max({11, 15}, byTens) << '\n';

  Row a = {1, 2, 2, 4, 7}, b = {2, 3, 4, 4}, out;
  merge(ALL(a), ALL(b), back_inserter(out));
  set_union(ALL(a), ALL(b), back_inserter(out));
  set_intersection(ALL(a), ALL(b), back_inserter(out));
  set_difference(ALL(a), ALL(b), back_inserter(out));
  set_symmetric_difference(ALL(a), ALL(b), back_inserter(out));
  show(out);
  cout << includes(out.begin(), out.begin() + 9, ALL(b)) << includes(ALL(a), ALL(b)) << all_of(ALL(a), isOdd) << any_of(ALL(a), isOdd)
       << none_of(ALL(b), isOdd) << *find_if_not(ALL(a), isOdd) << *adjacent_find(ALL(b)) << *mismatch(ALL(a), out.begin()).first
       << equal(ALL(a), ALL(b)) << equal(ALL(b), a.begin(), sameTens) << is_permutation(ALL(a), a.rbegin()) << ' '
       << search(ALL(out), b.begin(), b.begin() + 2) - out.begin() << find_end(ALL(out), b.begin(), b.begin() + 2) - out.begin()
       << search_n(ALL(out), 3, 4) - out.begin() << *find_first_of(ALL(a), b.begin() + 1, b.end()) << '\n';

  out.clear();
  partial_sum(ALL(a), back_inserter(out));
  adjacent_difference(ALL(a), back_inserter(out));
  exclusive_scan(ALL(b), back_inserter(out), 10);
  transform(ALL(b), a.begin(), back_inserter(out), multiplies<int>());
  transform(ALL(b), back_inserter(out), negate<int>());
  copy_if(ALL(a), back_inserter(out), isOdd);
  remove_copy(ALL(a), back_inserter(out), 2);
  replace_copy_if(ALL(a), back_inserter(out), isOdd, 0);
  reverse_copy(ALL(b), back_inserter(out));
  rotate_copy(b.begin(), b.begin() + 1, b.end(), back_inserter(out));
  copy_backward(out.begin(), out.begin() + 4, out.begin() + 6);
  copy_n(a.begin(), 2, out.begin());
  iter_swap(out.begin(), out.end() - 1);
  swap_ranges(ALL(b), out.begin() + 8);
  show(out);
  cout << accumulate(ALL(a), 1, multiplies<>()) << ' ' << inner_product(ALL(b), a.begin(), 0.5) << ' ' << reduce(ALL(a)) << ' '
       << gcd(-12, 18L) << lcm(4, 6) << __gcd(9, 6) << __lg(1024) << '\n';
  int high = 9, low = 4;
  tie(high, low) = minmax(high, low);
  cout << high << low;
  int three[] = {3, 1, 2};
  do cout << three[0] << three[1] << *rbegin(three) << ' ';
  while (prev_permutation(begin(three), end(three)));
  cout << next_permutation(three, three + size(three), greater<int>()) << three[1] << '\n';

  istringstream in("4 8 15 16");
  Row read((istream_iterator<int>(in)), istream_iterator<int>());
  deque<int> d;
  d.assign({7, 8});
  copy(ALL(read), front_inserter(d));
  priority_queue<int, Row, greater<int>> q(ALL(d), greater<int>());
  vector<pair<int, int>> from(3, {-1, -2});
  cout << d.front() << q.top() << q.size() << from[2].second << ' ' << numeric_limits<int>::digits << numeric_limits<long>::digits10
       << numeric_limits<double>::max_digits10 << numeric_limits<char>::is_signed << numeric_limits<float>::is_integer << '\n';
}
