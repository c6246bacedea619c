#include <algorithm>
#include <array>
#include <bitset>
#include <iostream>
#include <list>
#include <queue>
#include <set>
#include <sstream>
#include <tuple>
using namespace std;

template <class Range> void show(const Range &all) {
  for (const auto &one : all) cout << one << ' ';
  cout << "(" << all.size() << ")\n";
}

bool isOdd(int n) { return n % 2; }
bool byTens(int a, int b) { return a / 10 < b / 10; }
tuple<int, string, double> made() { return {1, "two", 3.5}; }

struct Date {
  int year, month;
  bool operator<(const Date &other) const { return tie(year, month) < tie(other.year, other.month); }
};

void lists() {
  list<int> l = {31, 12, 35, 12, 10, 27}, other(3, 8);
  l.push_front(5);
  l.emplace_back(33);
  auto it = find(l.begin(), l.end(), 35);
  l.insert(it, 2, 99);
  cout << *l.insert(l.end(), {1, 2}) << *l.erase(it) << l.front() << l.back() << *l.rbegin() << '\n';
  l.sort(byTens);
  show(l);
  l.unique();
  l.remove(l.front());
  l.remove_if(isOdd);
  l.splice(l.begin(), l, prev(l.end()));
  l.splice(next(l.begin()), other, other.begin());
  l.reverse();
  show(l);
  l.sort();
  l.merge(other);
  show(l), show(other);
  other = l;
  other.resize(2);
  other.pop_front();
  l.assign(3, 4);
  l.splice(l.end(), other);
  reverse(l.begin(), l.end());
  show(l);
  cout << (l == other) << (other < l) << *max_element(l.begin(), l.end()) << '\n';
  queue<string, list<string>> waiting;
  waiting.push("a"), waiting.emplace(2, 'b'), waiting.pop();
  cout << waiting.front() << '\n';
}

void arrays() {
  array<int, 4> a = {3, 1, 2}, b{};
  array<array<char, 2>, 2> grid = {{{'a', 'b'}, {'c', 'd'}}};
  sort(a.rbegin(), a.rend());
  b.fill(7);
  b.at(1) = a[0];
  a.swap(b);
  show(a), show(b), show(grid[1]);
  auto [w, x, y, z] = b;
  set<array<int, 2>> seen = {{2, 1}, {1, 5}};
  seen.insert({1, 2});
  array<string, 2> names;
  cout << w << x << y << z << get<1>(a) << a.back() << (a > b) << (*seen.begin())[1] << names[1].size() << sizeof a << '\n';
}

void tuples() {
  auto t = made();
  get<0>(t) += 4;
  int n;
  string word;
  tie(n, word, ignore) = t;
  auto &[first, second, third] = t;
  second += "!";
  cout << n << word << first << get<1>(t) << third << (t == make_tuple(5, "two!", 3.5)) << '\n';
  int a = 1, b = 2;
  tie(a, b) = make_pair(b, a + b);
  tie(a, b) = make_tuple(b, a + b);
  auto [p, q] = tie(a, b);
  p++;
  cout << a << b << q << (Date{2020, 3} < Date{2020, 4}) << get<1>(make_pair(1, 'x')) << '\n';
  priority_queue<tuple<int, int, int>, vector<tuple<int, int, int>>, greater<tuple<int, int, int>>> open;
  open.push({2, 0, 1}), open.emplace(1, 9, 9), open.push(make_tuple(2, 0, 0));
  for (; !open.empty(); open.pop()) {
    auto [cost, row, col] = open.top();
    cout << cost << row << col << ' ';
  }
  tuple<long, char> zero;
  tuple_element_t<1, decltype(zero)> letter = 'a' + get<char>(zero);
  cout << letter << get<0>(zero) << '\n';
}

void bitsets() {
  bitset<10> a(37), b("1100"), c;
  c[3] = a[0];
  c[4].flip();
  c.set(9).flip(0).reset(4);
  cout << a << ' ' << (a & b) << ' ' << (a | c) << ' ' << (~a ^ b) << ' ' << (a << 6) << ' ' << (c >> 3) << '\n';
  cout << a.count() << a.any() << a.none() << a.all() << a.test(2) << a[1] << ~a[1] << (a == b) << c.to_ulong() << a.to_string('.', '#') << '\n';
  bitset<200> sums = 1;
  for (int coin : {30, 50, 70}) sums |= sums << coin;
  for (size_t i = sums._Find_first(); i < sums.size(); i = sums._Find_next(i)) cout << i << ' ';
  istringstream in("1012");
  in >> b;
  if (b[0] && !b[1]) cout << b << bitset<8>(-3) << '\n';
}

int main() { lists(), arrays(), tuples(), bitsets(); }
