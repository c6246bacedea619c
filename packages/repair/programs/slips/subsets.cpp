// input: 4 5 1 2 3 4↵Ada Lovelace
// input: 3 4 2 2 4↵Bo
// input: 2 9 1 1↵Cy D
// slip not-undone: ↵  chosen.pop_back(); ⇒
// slip passed-by-value: int &ways ⇒ int ways
// slip reading: ↵  cin.ignore(); ⇒
// slip boundary: i < n; i++) cin ⇒ i <= n; i++) cin
// slip conversion: fixed << setprecision(2) <<  ⇒
// slip text: x << " " ⇒ x
// slip wrong-variable: left - items[at] ⇒ left - at
// slip text: " ways for " ⇒ " way for "
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

void pick(const vector<int> &items, int at, int left, vector<int> &chosen, int &ways) {
  if (left == 0) {
    for (int x : chosen) cout << x << " ";
    cout << endl;
    ways++;
    return;
  }
  if (at == (int)items.size()) return;
  chosen.push_back(items[at]);
  pick(items, at + 1, left - items[at], chosen, ways);
  chosen.pop_back();
  pick(items, at + 1, left, chosen, ways);
}

int main() {
  int n, goal, ways = 0;
  cin >> n >> goal;
  vector<int> items(n), chosen;
  for (int i = 0; i < n; i++) cin >> items[i];
  string name;
  cin.ignore();
  getline(cin, name);
  pick(items, 0, goal, chosen, ways);
  cout << ways << " ways for " << name << endl;
  cout << fixed << setprecision(2) << (double)ways / n << endl;
}
