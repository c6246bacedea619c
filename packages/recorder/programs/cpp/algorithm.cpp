#include <bits/stdc++.h>
using namespace std;

struct Edge {
  int cost, id;
  bool operator<(const Edge &other) { return id > other.id; }
};

long comparisons;

bool cheaper(const Edge &a, const Edge &b) { return comparisons++, a.cost < b.cost; }
bool isOdd(int n) { return n % 2; }

template <class Iterator> void show(Iterator first, Iterator last) {
  while (first != last) cout << *first++ << ' ';
  cout << endl;
}

void ties() {
  for (int count : {0, 1, 16, 17, 300}) {
    vector<Edge> edges;
    for (int i = 0; i < count; i++) edges.push_back({rand() % 9, i});
    vector<Edge> stable = edges;
    comparisons = 0;
    sort(edges.begin(), edges.end(), cheaper);
    cout << comparisons << ": ";
    stable_sort(stable.begin(), stable.end(), cheaper);
    for (int i = 0; i < count; i++) cout << edges[i].id << '/' << stable[i].id << ' ';
    sort(edges.begin(), edges.end());
    if (count > 0) cout << edges[0].id << endl;
  }
}

int main() {
  ties();
  int a[] = {5, 3, 8, 3, 1}, grid[2][3], x = 1, y = 2;
  swap(x, y);
  cout << min(x, y) << max(2.5, 1.0) << min({4, 2, 6}) << max(string("a"), string("b")) << abs(-3) << abs(-1.5) << endl;
  cout << *min_element(a, a + 5) << max_element(a, a + 5) - a << count(a, a + 5, 3) << count_if(a, a + 5, isOdd)
       << find(a, a + 5, 8) - a << accumulate(a, a + 5, 0) << endl;
  sort(a, a + 5);
  cout << lower_bound(a, a + 5, 3) - a << upper_bound(a, a + 5, 3) - a << binary_search(a, a + 5, 4) << endl;
  show(a, unique(a, a + 5));
  fill(grid[0], grid[0] + 6, -1);
  fill_n(grid[1], 2, 7);
  show(&grid[0][0], &grid[0][0] + 6);

  vector<int> order(6);
  iota(order.begin(), order.end(), 1);
  random_shuffle(order.begin(), order.end());
  show(order.begin(), order.end());
  sort(order.rbegin(), order.rend());
  reverse(order.begin() + 1, order.end());
  deque<int> line(order.begin(), order.end());
  sort(line.begin(), line.end(), greater<int>());
  show(order.begin(), order.end()), show(line.begin(), line.end());
  swap(grid[0], grid[1]);
  sort(begin(grid[0]), end(grid[0]));
  replace(begin(order), end(order), 2, 9);
  order.erase(remove(order.begin(), order.end(), 6), order.end());
  order.emplace(1 + order.begin(), __gcd(8, 12));
  show(begin(grid[0]), end(grid[0])), show(order.begin(), remove_if(order.begin(), order.end(), isOdd));
  string ways = "AAB";
  transform(ways.begin(), ways.end(), ways.begin(), ::tolower);
  for_each(ways.crbegin(), ways.crend(), putchar);
  do cout << ways << ' ';
  while (next_permutation(ways.begin(), ways.end()));

  vector<pair<string, int>> named = {{"b", 1}, {"a", 2}, {"a", 1}};
  pair<int, double> zero, other(1, 2);
  sort(named.begin(), named.end());
  for (auto &[name, n] : named) cout << name << n;
  cout << zero.second << (zero < other) << (zero == other) << (zero != other) << prev(named.end())->first << endl;
  cout << numeric_limits<int>::max() << numeric_limits<long>::min() << numeric_limits<unsigned>::max() << ' '
       << numeric_limits<double>::max() << numeric_limits<float>::lowest() << INT_MAX << sqrt(16) << endl;
}
