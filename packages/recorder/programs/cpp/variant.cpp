#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>
using namespace std;

template <class... Ts> struct overloaded : Ts... { using Ts::operator()...; };
template <class... Ts> overloaded(Ts...) -> overloaded<Ts...>;

struct Noisy {
  int n;
  Noisy(int n) : n(n) { cout << "make "; }
  Noisy(const Noisy &o) : n(o.n) { cout << "copy "; }
  Noisy(Noisy &&o) noexcept : n(o.n) { cout << "move "; }
  Noisy &operator=(const Noisy &) { cout << "assign "; return *this; }
  ~Noisy() { cout << "end "; }
};
using Value = variant<monostate, bool, long, double, string>;
struct Printer {
  void operator()(monostate) const { cout << "nil "; }
  template <class T> void operator()(const T &x) const { cout << x << ' '; }
};
struct Tagged {
  bool isNumber;
  union { int number; Noisy noisy; };
  Tagged(int n) : isNumber(true), number(n) {}
  Tagged() : isNumber(false), noisy(2) {}
  ~Tagged() { if (!isNumber) noisy.~Noisy(); }
};
struct Json { variant<int, vector<Json>> value; };
int total(const Json &json) {
  if (auto *n = get_if<int>(&json.value)) return *n;
  int sum = 0;
  for (auto &item : get<1>(json.value)) sum += total(item);
  return sum;
}

int main() {
  vector<Value> values = {Value(), true, 3, 2.5f, "text"};
  for (const Value &v : values) cout << v.index() << ':', visit(Printer(), v);
  cout << (values[2] == Value(3)) << (values[1] < values[2]) << (values[4] != values[4]) << '\n';

  variant<int, string> v = 4;
  int strings = 0;
  auto describe = overloaded{[](int n) { return to_string(2 * n); },
                             [&](const string &s) { return strings++, s + s; }};
  cout << visit(describe, v);
  v = "ab";
  visit([](auto &x) { x += x; }, v);
  cout << visit(describe, v) << strings << holds_alternative<int>(v) << !get_if<0>(&v) << '\n';
  try {
    get<int>(v)++;
  } catch (const bad_variant_access &e) {
    cout << e.what() << '\n';
  }
  variant<int, double> a = 1, b = 2.5;
  cout << visit([](auto x, auto y) -> double { return x + y; }, a, b) << sizeof a << variant_size_v<Value> << '\n';
  swap(a, b);
  map<Value, int> counts;
  counts["x"]++, counts[2]++, counts["x"]++;
  cout << get<double>(a) << counts.size() << total({vector<Json>{{1}, {vector<Json>{{2}, {3}}}}}) << '\n';

  cout << Tagged(1).number << Tagged().noisy.n;
  variant<string, Noisy> noisy, other;
  noisy.emplace<Noisy>(1);
  auto copied = noisy;
  copied = noisy;
  other = move(noisy);
  other = string("gone");
  variant<int, unique_ptr<int>> owner = make_unique<int>(8);
  auto taken = move(owner);
  cout << *get<1>(taken) << '\n';
}
