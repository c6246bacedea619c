// What solutions for an online judge lean on, beyond the containers.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <forward_list>
#include <iomanip>
#include <iostream>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>
using namespace std;

int above[4] = {0, 1, 2, 3};
int find(int x) { return above[x] == x ? x : above[x] = find(above[x]); }
void merge(int a, int b) { above[find(a)] = find(b); }

// With no <numeric>, this one is called although the library's would fit better.
long gcd(long a, long b) { cout << '.'; return b ? gcd(b, a % b) : a; }

struct Card { int rank; };
void swap(Card &a, Card &b) { cout << "swap "; std::swap(a.rank, b.rank); }

struct Steps {
  using iterator_category = forward_iterator_tag;
  using value_type = int;
  using difference_type = long;
  using pointer = int *;
  using reference = int &;
  int *at;
  int &operator*() const { return *at; }
  Steps &operator++() { ++at; return *this; }
};

void print(__int128 n) {
  if (n < 0) putchar('-'), n = -n;
  if (n > 9) print(n / 10);
  putchar(n % 10 + '0');
}

ostream &operator<<(ostream &to, unsigned __int128 n) {
  string digits;
  do digits += char('0' + n % 10); while (n /= 10);
  return to << string(digits.rbegin(), digits.rend());
}

optional<string> nameOf(int n) {
  if (n > 1) return nullopt;
  return "one";
}

int main() {
  merge(1, 2), merge(2, 3);
  int list[] = {1, 2}, size = 2;
  vector<Card> cards = {{1}, {2}};
  reverse(cards.begin(), cards.end());
  cout << find(1) << gcd(4, 6) << list[size - 1] << cards[0].rank << *next(Steps{list});
  endl(cout);

  long long big = 999999999999999989, rest = (__int128)big * (big - 5) % 1000000007;
  __int128 power = 1, sums[2] = {};
  for (int i = 1; i <= 30; i++) power *= i, sums[i % 2] += power;
  print(power), putchar(' '), print(-sums[1] / 7), putchar(' '), print(-power % big), putchar(' '), print(-power >> 70), putchar(' ');
  print(max(power, (__int128)1e30) + (rest > 0 ? sums[0] : 0) - abs(-sums[1]) + (power & 0xfff000000) + (big << 1));
  __uint128_t most = ~(__uint128_t)0 << 3;
  cout << ' ' << rest << ' ' << most / power << ' ' << (double)power << ' ' << power * 0.5 << (5 < power) << !power << (most > power) << '\n';

  forward_list<int> chain = {3, 1, 2}, other(2, 7);
  auto last = chain.insert_after(chain.before_begin(), {8, 9});
  chain.emplace_after(last, 4);
  chain.erase_after(chain.begin());
  chain.sort(), chain.merge(other), chain.unique(), chain.reverse(), chain.pop_front(), chain.remove(2);
  for (auto at = chain.before_begin(); at != chain.end() && next(at) != chain.end(); ++at) cout << *next(at);

  optional<int> best;
  for (int n : {4, 9, 2}) if (!best || n > *best) best = n;
  cout << ' ' << best.value() << (best == 9) << (best != nullopt) << nameOf(1)->size() << nameOf(2).value_or("many") << '\n';

  try {
    nameOf(2).value();
  } catch (const bad_optional_access &empty) {
    cout << empty.what();
  }

  string text = "depth first";
  string_view view = text, word = view.substr(0, view.find(' '));
  view.remove_prefix(6);
  text += word;
  cout << (string_view("a") < "b") << text << setw(4) << string_view("ab") << string(string_view("xyz", 2)) << '\n';

  multiset<int> open = {1, 1, 5};
  set<int> closed = {5};
  map<int, string> names = {{1, "a"}};
  auto entry = names.extract(1);
  entry.key() = 2;
  names.insert(move(entry));
  cout << open.extract(1).value() << open.extract(7).empty();
  closed.merge(open);
  time_t day = 86400;
  cout << open.size() << closed.size() << names[2] << put_time(gmtime(&day), " %Y-%m-%d\n");
}
