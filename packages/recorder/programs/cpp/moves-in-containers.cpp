// Each copy, move and destruction is printed, so they are compared with g++'s one by one.
#include <algorithm>
#include <deque>
#include <iostream>
#include <list>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
using namespace std;

template <bool isSafe> struct Loud {
  int id;
  Loud(int id = 0) : id(id) { cout << " +" << id; }
  Loud(const Loud &other) : id(other.id) { cout << " c" << id; }
  Loud &operator=(const Loud &other) { cout << " C" << other.id; id = other.id; return *this; }
  ~Loud() { cout << " -" << id; }
  bool operator<(const Loud &other) const { return id < other.id; }
};

template <> struct Loud<true> {
  int id;
  Loud(int id = 0) : id(id) { cout << " +" << id; }
  Loud(const Loud &other) : id(other.id) { cout << " c" << id; }
  Loud(Loud &&other) noexcept : id(other.id) { cout << " m" << id; other.id = -1; }
  Loud &operator=(const Loud &other) { cout << " C" << other.id; id = other.id; return *this; }
  Loud &operator=(Loud &&other) noexcept { cout << " M" << other.id; id = other.id; other.id = -1; return *this; }
  ~Loud() { cout << " -" << id; }
  bool operator<(const Loud &other) const { return id < other.id; }
};

#define TRY(...) cout << "\n" #__VA_ARGS__ ":"; __VA_ARGS__

template <class T> void exercise() {
  T one(1);
  vector<T> v;
  TRY(v.push_back(one), v.push_back(T(7)), v.emplace_back(3));
  TRY(v.insert(v.begin(), one));
  TRY(v.emplace(v.begin() + 1, 9));
  TRY(v.insert(v.begin() + 2, T(4)));
  TRY(v.insert(v.begin(), 2, one));
  TRY(v.erase(v.begin() + 1, v.begin() + 4));
  TRY(sort(v.begin(), v.end()));
  TRY(vector<T> w = move(v); v = w; v = move(w));
  TRY(swap(v[0], v[4]), v.resize(3));
  priority_queue<T> heap;
  TRY(heap.push(one), heap.emplace(5), heap.push(T(2)), heap.pop());
  deque<T> d;
  TRY(d.push_back(T(1)), d.emplace_front(2), d.emplace_back(3), d.emplace_back(4));
  TRY(d.insert(d.begin() + 1, one), d.emplace(d.end() - 1, 6), d.erase(d.begin() + 1));
  list<T> l;
  TRY(l.push_back(T(2)), l.emplace_front(3), l.sort(), l = list<T>(1));
  map<int, T> m;
  TRY(m.emplace(1, 5), m.try_emplace(1, 6), m[2] = T(7), m.insert({3, one}));
  TRY(m.insert(make_pair(4, T(8))));
  TRY(map<int, T> n = move(m));
  set<T> s;
  TRY(s.insert(one), s.insert(T(1)), s.insert(T(2)), s.emplace(2));
  TRY();
}

struct Only {
  int *held;
  explicit Only(int n) : held(new int(n)) {}
  Only(Only &&other) : held(other.held) { other.held = nullptr; }
  Only &operator=(Only &&other) { swap(held, other.held); return *this; }
  ~Only() { delete held; }
};

bool lower(const Only &a, const Only &b) { return *a.held < *b.held; }

int main() {
  exercise<Loud<true>>();
  exercise<Loud<false>>();

  vector<Only> all;
  for (int n : {3, 1, 2}) all.push_back(Only(n));
  all.insert(all.begin(), Only(5));
  stable_sort(all.begin(), all.end(), lower);
  all.erase(all.begin());
  vector<Only> taken(make_move_iterator(all.begin()), make_move_iterator(all.end()));
  unordered_map<string, Only> named;
  named.emplace("a", move(taken[0]));
  named.insert(make_pair("b", move(taken[1])));
  queue<pair<int, Only>> line;
  line.push({1, move(taken[2])});
  auto both = make_tuple(1, Only(8));
  cout << '\n' << *named.at("b").held << *line.front().second.held << *get<1>(both).held << (all[0].held == nullptr);

  string brief = "a", lengthy(40, 'b'), first = move(brief), second;
  second = move(lengthy);
  vector<int> row(9);
  row = vector<int>(2);
  vector<double> reals = {1.2, 1.7, 1.5};
  stable_sort(reals.begin(), reals.end(), greater<int>());
  cout << brief.size() << lengthy.size() << first << second.size() << row.capacity() << reals[0] << '\n';
}
