#include <bits/stdc++.h>
using namespace std;
using namespace std::chrono_literals;

template <class T> struct Box { T item; Box(const T &item) : item(item) {} };
template <class F> struct Recursive {
  F f;
  template <class... A> decltype(auto) operator()(A &&...all) { return f(*this, forward<A>(all)...); }
};
template <class F> Recursive<F> recursive(F f) { return {f}; }
decltype(auto) firstOf(vector<int> &all) { return all[0]; }
constexpr long long operator""_k(unsigned long long n) { return n * 1000; }

struct Row { int cells[2]; };
int *begin(Row &row) { return row.cells; }
int *end(Row &row) { return row.cells + 2; }

struct Outer { struct Inner; typedef int Number; };
struct Outer::Inner { Number n = 3; };
template <class T> struct List { class Position; Position first(); };
template <class T> class List<T>::Position { public: T at = 4; T get(); };
template <class T> T List<T>::Position::get() { return at; }
template <class T> typename List<T>::Position List<T>::first() { return Position(); }

int main() {
  vector grid(2, vector(3, 'x'));
  vector numbers = {1, 3, 2};
  vector copied(numbers.begin() + 1, numbers.end());
  pair named("one", 2.5);
  array fixed{4, 5, 6};
  auto [whole, letter]{tuple(7, 'y')};
  Box box = 8;
  sort(numbers.begin(), numbers.end(), greater());
  firstOf(numbers)++;
  decltype(numbers)::value_type first = numbers[0];
  cout << grid[1][2] << first << copied[0] << named.first << fixed.size() << whole << letter << box.item << '\n';

  set<int> seen;
  for (int n : {1, 1}) if (auto [place, isNew] = seen.insert(n); isNew) cout << *place;
  auto few = {1, 2};
  for (int n : few) cout << n;
  Row row{{8, 9}};
  for (int n : row) cout << n;
  cout << recursive([](auto &self, int n) -> int { return n ? n * self(n - 1) : 1; })(5) << '\n';
  cout << "a"s + "b" << 2_k << chrono::milliseconds(2s + 5ms).count() << Outer::Inner().n << List<int>().first().get();
  cout << R"(
#.\#
"S")" << R"-(())")-" << '\n';
}
