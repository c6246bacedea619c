#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Cell { int row, col; };

int main() {
  int a[] = {1, 2, 3, 4, 5};
  cout << copy(a, a + 4, a + 1) - a << ':';
  copy(a + 2, a + 5, a + 1);
  for (int n : a) cout << n;

  vector<Cell> cells = {{1, 1}, {2, 2}, {3, 3}};
  copy(cells.begin(), cells.end() - 1, cells.begin() + 1);
  for (Cell cell : cells) cout << ' ' << cell.row;

  string text = "maze", words[] = {"a", "b", "c"};
  copy(text.begin(), text.end() - 1, text.begin() + 1);
  copy(words, words + 2, words + 1);
  cout << ' ' << text << ' ' << words[2];

  vector<int> row = {1, 2, 3, 4};
  copy(row.rbegin(), row.rend() - 1, row.rbegin() + 1);
  cout << ' ' << row[0] << endl;
}
