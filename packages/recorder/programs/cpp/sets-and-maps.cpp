#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

template <class Keys> void keys(const Keys &all) {
  for (const auto &key : all) cout << key << ' ';
  cout << "(" << all.size() << ")\n";
}

template <class Pairs> void pairs(const Pairs &all) {
  for (const auto &[key, value] : all) cout << key << ':' << value << ' ';
  cout << "(" << all.size() << ")\n";
}

struct Cell {
  int row, col;
  bool operator<(const Cell &other) const { return row != other.row ? row < other.row : col < other.col; }
};

struct ByLength {
  bool operator()(const string &a, const string &b) const { return a.size() < b.size(); }
};

bool falling(int a, int b) { return a > b; }

struct Loud {
  int id;
  Loud(int id = 0) : id(id) { cout << "+" << id; }
  Loud(const Loud &other) : id(other.id) { cout << "c" << id; }
  ~Loud() { cout << "-" << id; }
};

struct Trie {
  map<char, Trie> below;
  int words = 0;
};

map<string, int> global = {{"one", 1}, {"two", 2}};
set<int> neighbours[3];

int main() {
  set<int> s = {5, 1, 9, 1};
  auto [at, isNew] = s.insert(7);
  cout << *at << isNew << s.insert(7).second << s.count(9) << s.count(2) << *s.rbegin() << *--s.end() << '\n';
  cout << *s.lower_bound(5) << *s.upper_bound(5) << *prev(s.lower_bound(5)) << (s.find(4) == s.end()) << '\n';
  cout << distance(s.begin(), s.find(9)) << *next(s.begin(), 2) << *lower_bound(s.begin(), s.end(), 6) << '\n';
  for (set<int>::reverse_iterator it = s.rbegin(); it != s.rend(); ++it) cout << *it;
  for (set<int>::iterator it = s.begin(); it != s.end();) it = *it > 5 ? s.erase(it) : next(it);
  s.insert({3, 4});
  s.emplace(0);
  s.erase(s.begin(), s.find(3));
  keys(s);
  vector<int> v(s.begin(), s.end());
  keys(set<int, greater<int>>(v.begin(), v.end()));
  set<int, bool (*)(int, int)> byFunction(falling);
  set_union(s.begin(), s.end(), v.begin(), v.end(), inserter(byFunction, byFunction.begin()));
  keys(byFunction);
  cout << (s == set<int>{3, 4, 5}) << (s < set<int>{3, 5}) << (s >= s) << '\n';

  multiset<string, ByLength> words = {"bb", "a", "aa", "ccc", "b"};
  words.insert(words.find("xx"), "hh");
  words.insert(words.begin(), "ll");
  words.insert(words.end(), "z");
  keys(words);
  cout << words.count("..") << words.erase(".") << '\n';
  words.erase(words.find(".."));
  keys(words);

  map<string, int> m;
  for (string word : {"to", "be", "or", "not", "to", "be"}) m[word]++;
  m.insert({"is", 7});
  m.insert(make_pair("is", 8));
  m.insert(pair<string, int>("that", 9));
  m.insert(map<string, int>::value_type("the", 10));
  m.emplace("question", 11);
  m.try_emplace("the", 12);
  m.insert_or_assign("or", 13);
  m.insert(global.begin(), global.end());
  m.at("to") += 10;
  m.erase("not");
  m.erase(m.begin());
  for (auto &[word, count] : m) count *= 2;
  for (pair<const string, int> &entry : m) entry.second++;
  pairs(m);
  map<string, int>::const_iterator found = m.find("the");
  cout << found->first << (*found).second << m.rbegin()->first << (found != m.end()) << '\n';
  cout << max_element(m.begin(), m.end(), m.value_comp())->first;
  vector<pair<string, int>> listed(m.begin(), m.end());
  map<string, int> copied(listed.rbegin(), listed.rend());
  cout << (copied == m);
  copied = {{"x", 1}};
  swap(copied, m);
  pairs(m);
  m = copied;
  copied.clear();
  cout << m.size() << copied.empty() << '\n';

  multimap<int, char> grades = {{2, 'b'}, {1, 'a'}, {2, 'a'}};
  grades.emplace(2, 'c');
  for (auto range = grades.equal_range(2); range.first != range.second; ++range.first) cout << range.first->second;
  pairs(grades);

  map<Cell, vector<int>> cells;
  cells[{1, 2}].push_back(3);
  cells[Cell{0, 5}] = {1, 2};
  map<pair<int, int>, set<int>> nested;
  nested[{1, 1}].insert(4);
  map<int, map<int, long double>> table;
  table[1][2] = 2.5;
  vector<set<int>> rows(2);
  rows[0].insert(1);
  rows.resize(9);
  neighbours[1] = rows[0];
  cout << cells.begin()->first.col << nested.count({1, 1}) << table[1][2] << *neighbours[1].begin() << '\n';

  Trie root;
  for (string word : {"ab", "ac", "ab"}) {
    Trie *node = &root;
    for (char c : word) node = &node->below[c];
    node->words++;
  }
  cout << root.below['a'].below['b'].words << '\n';

  {
    map<int, Loud> loud;
    for (int i = 1; i <= 6; i++) loud[i].id = i;
    loud.erase(4);
    map<int, Loud> twin = loud;
  }

  multiset<int> many;
  unsigned seed = 1, sum = 0;
  for (int i = 0; i < 3000; i++) {
    seed = seed * 1103515245 + 12345;
    int key = seed >> 16 & 127;
    auto place = many.lower_bound(key);
    if ((seed >> 28) < (i / 500 % 2 ? 4 : 11)) many.insert(key);
    else if (place != many.end()) sum = sum * 31 + *place, many.erase(place);
  }
  cout << '\n' << sum << ' ' << many.size() << is_sorted(many.begin(), many.end()) << '\n';
}
