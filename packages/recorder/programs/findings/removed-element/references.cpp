#include <bits/stdc++.h>
using namespace std;

struct Cell { int row, col; };

int main() {
  stack<Cell> path;
  path.push({1, 2});
  Cell &top = path.top();
  path.pop();
  int row = top.row; // finding: removed-element
  if (row != 1 || top.row != 1) return 1;

  queue<pair<int, int>> cells;
  cells.emplace(3, 4);
  auto &[x, y] = cells.front();
  cells.pop();
  cells.emplace(5, 6);
  cout << y; // finding: removed-element

  vector<Cell> all(4);
  Cell *last = &all.back();
  auto third = all.begin() + 2;
  Cell &first = all[0];
  all.pop_back();
  last->col = 7; // finding: removed-element
  all.erase(third);
  Cell copy = *third; // finding: removed-element
  all.clear();
  all.push_back(first); // finding: removed-element
}
