#include <deque>
#include <iostream>
#include <list>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

int made, alive, left_;
struct Part {
  int id;
  Part() : id(++made) {
    if (left_-- == 0) throw runtime_error("full");
    alive++;
  }
  Part(const Part &) : Part() {}
  Part &operator=(const Part &) = default;
  ~Part() { alive--, cout << '~' << id << ' '; }
};
struct Kit { Part first; int n; Part second, third; };

template <class Work> void attempt(int allowed, Work work) {
  made = 0, left_ = allowed;
  try {
    work();
  } catch (const exception &e) {
    cout << e.what();
  }
  cout << ' ' << alive << '\n';
}

int main() {
  attempt(2, [] { Part row[4]; });
  attempt(4, [] { Part grid[2][3]; });
  attempt(2, [] { Part row[4] = {Part(), Part()}; });
  attempt(2, [] { delete[] new Part[3]; });
  attempt(2, [] { Kit kit = {Part(), 1}; });
  attempt(2, [] { vector<Part> v(4); });
  attempt(3, [] { vector<Part> v(4, Part()); });
  attempt(5, [] { vector<Part> v(3), copy = v; });
  attempt(3, [] { vector<Part> v(2); v.resize(5); });
  attempt(4, [] { vector<Part> v(2); v.emplace_back(); });
  attempt(2, [] { list<Part> l(4); });
  attempt(5, [] { list<Part> l(3), copy = l; });
  attempt(2, [] { deque<Part> d(4); });
  attempt(5, [] { deque<Part> d(3), copy = d; });
  attempt(1, [] { map<int, Part> m; m[1], m[2]; });
  attempt(3, [] { map<int, Part> m; m[1], m[2]; auto copy = m; });

  long huge = 1L << 50, negative = -1;
  attempt(0, [&] { cout << new int[huge]; });
  attempt(0, [&] { cout << new int[negative]; });
  attempt(0, [&] { cout << !new (nothrow) int[huge]; });
  attempt(0, [&] { vector<int> v(negative); });
  attempt(0, [&] { vector<int> v(huge, 1); });
  attempt(0, [&] { vector<int> v; v.reserve(v.max_size() + 1); });
  attempt(0, [&] { vector<int> v; v.resize(negative); });
  attempt(0, [&] { string s(negative, 'x'); });
}
