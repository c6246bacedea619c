// The library's types are as large as g++'s, and go by its names.
#include <bits/stdc++.h>
using namespace std;

struct Student { string name; vector<int> marks; char grade; };

template <class... Types> void showSizes() { ((cout << sizeof(Types) << ' '), ...) << '\n'; }
template <class... Types> void showNames(const Types &...all) { ((cout << typeid(all).name() << '\n'), ...); }

// `auto` gives a stand-in for an element of a `vector<bool>`, and not its value.
void standIns() {
  vector<bool> seen(4);
  const vector<bool> &fixed = seen;
  auto first = seen[0], second = *(seen.begin() + 1), last = seen.back();
  auto again = first;
  const auto watched = seen.at(0);
  auto copied = fixed[0];
  bool plain = seen[0];
  auto negated = !seen[0];
  seen[0] = true, second = true;
  cout << first << again << watched << copied << plain << negated << seen[1] << last << '\n';
  for (auto each : seen) each = !each;
  for (bool each : seen) cout << each, each = false;
  for (auto each : fixed) cout << each, each = false;
  cout << last << '\n';
}

int main() {
  showSizes<string, vector<int>, vector<bool>, Student, deque<int>, list<int>, stack<int>, queue<int>, priority_queue<int>>();
  showSizes<set<int>, map<int, int>, unordered_set<int>, unordered_map<int, int>, unique_ptr<int>, unique_ptr<int[]>>();
  vector<double> numbers;
  string text;
  showNames(numbers.begin(), numbers.cend(), text.begin(), make_tuple(1, 'c'), cout, cin);
  standIns();
}
