// The order of the walk is what is compared, so it prints that after each kind of change.
#include <iostream>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

unsigned seed = 7;
int below(int n) { return ((seed = seed * 1103515245 + 12345) >> 8) % n; }

template <class Keys> void keys(const Keys &all) {
  for (const auto &key : all) cout << key << ' ';
  cout << "in " << all.bucket_count() << '\n';
}

template <class Pairs> void pairs(const Pairs &all) {
  for (const auto &entry : all) cout << entry.first << ':' << entry.second << ' ';
  cout << "in " << all.bucket_count() << '\n';
}

struct CellHash {
  size_t operator()(const pair<int, int> &cell) const { return hash<int>()(cell.first) * 31 + cell.second; }
};

int main() {
  unordered_map<int, int> numbers;
  unordered_multimap<int, int> repeated;
  unordered_multimap<string, int> named;
  pairs(numbers);
  for (int i = 1; i <= 200; i++) {
    numbers[below(300) - 50] = i;
    repeated.insert({below(40) * 13, i});
    named.emplace(string(below(12) + 1, 'a' + below(2)), i);
    if (i % 7 == 0) numbers.erase(below(300)), repeated.erase(below(40) * 13);
    if (i % 9 == 0) repeated.emplace_hint(repeated.begin(), repeated.begin()->first, -i);
    if (i == 12 || i == 25 || i % 100 == 0) pairs(numbers), pairs(repeated), pairs(named);
  }
  auto twin = numbers;
  twin[1000] = 1;
  pairs(twin);
  twin.erase(1000);
  twin.rehash(500);
  cout << (twin == numbers) << repeated.count(26) << numbers.count(-999) << numbers.bucket_size(numbers.bucket(5)) << '\n';
  for (auto it = twin.begin(); it != twin.end();) it = it->second % 8 ? twin.erase(it) : ++it;
  twin.rehash(0);
  pairs(twin);
  twin.clear();
  twin.insert({{1, 2}, {30, 4}, {1, 5}});
  pairs(twin);

  vector<int> v;
  for (int i = 0; i < 40; i++) v.push_back(below(100));
  keys(unordered_set<int>(v.begin(), v.end()));
  keys(unordered_multiset<int>(v.begin(), v.end()));
  keys(unordered_set<char>{'a', 'e', 'i', 'o', 'u'});
  keys(unordered_multiset<int>{1, 2, 1, 6});
  keys(unordered_set<double>{0.5, -0.0, 3.25, 1e10});
  keys(unordered_set<long long>{-1, 1LL << 40, 12});
  unordered_set<int> sized(5), reserved, dense, assigned;
  unordered_multiset<int> ranged;
  reserved.reserve(100);
  dense.max_load_factor(0.25);
  assigned = {4, 8, 15, 16, 23, 42};
  for (auto *one : {&sized, &reserved, &dense, &assigned}) keys(*one), one->insert(v.begin(), v.end()), keys(*one);
  ranged.insert(v.begin(), v.end());
  keys(ranged);
  assigned = sized;
  keys(assigned);

  unordered_map<string, int> counts = {{"apple", 1}, {"a rather long key", 2}, {"", 3}, {"迷宫", 4}};
  for (string word : {"to", "be", "or", "not", "to", "be", "exactly8"}) ++counts[word];
  pairs(counts);
  cout << counts.at("to") << (counts.find("no") == counts.end()) << ' ' << hash<string>()("maze") << '\n';
  unordered_set<pair<int, int>, CellHash> cells;
  for (int i = 0; i < 20; i++) cells.insert({below(5), below(5)});
  for (auto [row, col] : cells) cout << row << col << ' ';
}
