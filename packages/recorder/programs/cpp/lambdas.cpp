#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

auto square = [](int n) { return n * n; };
int plain(int n) { return n + 1; }
void show(auto value) { cout << value << '\n'; }

function<int()> counter(int from) {
  return [from]() mutable { return from++; };
}

struct Loud {
  Loud() {}
  Loud(const Loud &) { cout << "copy\n"; }
  Loud(Loud &&) { cout << "move\n"; }
  ~Loud() { cout << "end\n"; }
};

class Graph {
  vector<vector<int>> next{{1, 2}, {3}, {3}, {}};
  int visits = 0;
  void note(int node) { cout << node << ' '; }

public:
  int walk() {
    function<void(int)> go = [&](int node) {
      note(node);
      this->visits++;
      for (int other : next[node]) go(other);
    };
    go(0);
    return [this] { return visits; }();
  }
};

template <class F, class... A> auto later(F f, A... all) {
  return [=] { return f(all...); };
}

int main() {
  vector<string> words{"pear", "fig", "banana"};
  sort(words.begin(), words.end(), [](const auto &a, const auto &b) { return a.size() < b.size(); });
  int total = 0, step = 2;
  for_each(words.begin(), words.end(), [&total, step](const string &word) { total += step * word.size(); });
  show(words[0] + to_string(total));

  int n = square(2);
  const int LIMIT = 3;
  const double SCALE = 1.5;
  long memo[5][4];
  int seen[n];
  [&] { seen[n - 1] = 7; }();
  show(seen[n - 1]);
  auto paths = [&](auto &&self, int row, int col) -> long {
    if (row == 0 || col == 0) return 1;
    return memo[row][col] = self(self, row - 1, col) + self(self, row, col - 1);
  };
  show(paths(paths, n, n - 1));
  show(memo[2][2]);
  show([] { int few[LIMIT] = {1}; return few[0] + LIMIT; }());
  show([&] { return [=](int by) { return total * by * SCALE; }; }()(2));

  auto first = counter(5), second = first;
  first();
  show(first() * 10 + second());
  function<int(int)> all[] = {plain, square, [step = step * 2](int n) { return n + step; }, nullptr};
  for (auto &f : all) show(f ? f(3) : -1);
  all[0] = all[1];
  show(all[0](7));

  int numbers[] = {3, 1, 2};
  auto kept = [numbers] { return numbers[0]; };
  qsort(numbers, 3, sizeof(int), [](const void *a, const void *b) { return *(int *)a - *(int *)b; });
  show(numbers[0] * 10 + kept());
  show(Graph().walk());
  show(later([](auto... all) { return (all + ...); }, 1, 2.5)());

  show([&] { int before = step; int step = 7; return before + step; }());

  Loud loud;
  function<string(string)> shout = [loud](string text) { return text + "!"; };
  show(shout("a"));
  auto shadow = [=](int loud) { return loud; };
  show(shadow(1));
}
