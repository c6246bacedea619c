#include <iostream>
#include <vector>
using namespace std;

struct Cell {
  int row, col;
};

template <class T> void show(const vector<T> &all) {
  for (typename vector<T>::const_iterator it = all.begin(); it != all.end(); ++it) cout << *it << ' ';
  cout << "| " << all.size() << ' ' << all.capacity() << endl;
}

vector<int> squares(int count) {
  vector<int> made;
  for (int i = 0; i < count; i++) made.push_back(i * i);
  return made;
}

vector<int> neighbours[3];

int main() {
  vector<int> a = squares(5), zeros(3), fives(2, 5), listed{2, 5}, copied(a.begin() + 1, a.end());
  show(a), show(zeros), show(fives), show(listed), show(copied);
  a.insert(a.begin() + 1, a[4]);
  a.insert(a.end(), 2, 7);
  a.insert(a.begin(), listed.begin(), listed.end());
  a.insert(a.begin() + 3, {8, 9});
  show(a);
  cout << *a.erase(a.begin()) << *a.erase(a.begin() + 1, a.begin() + 4) << *--a.end() << ' ';
  for (vector<int>::iterator it = a.begin(); it != a.end();) it = *it % 2 ? a.erase(it) : it + 1;
  show(a);
  a.pop_back();
  a.front() += 1, a.back() += 2, a.at(1) += 3;
  a.resize(4), a.resize(5, -1);
  for (auto it = a.rbegin(); it != a.rend(); it++) cout << *it << ' ';
  cout << a.end() - a.begin() << (a == copied) << (zeros < a) << (a != a) << a.data()[0] << endl;
  zeros = a;
  fives.swap(a);
  listed = {1, 2, 3};
  copied.assign(2, 6);
  show(zeros), show(a), show(listed), show(copied);
  a.clear();
  a.reserve(20);
  cout << a.empty() << ' ' << a.size() - 1 << ' ' << a.capacity() << endl;

  vector<vector<char>> grid(2, vector<char>(3, '#'));
  vector<vector<int>> rows = {{1, 2}, {}, {3}};
  vector<vector<bool>> seen(2, vector<bool>(2));
  grid[1][2] = '.';
  grid.push_back(grid[1]);
  rows.resize(4);
  rows[3].push_back(4);
  rows.erase(rows.begin() + 1);
  seen[0][1] = true;
  for (const auto &row : grid) show(row);
  for (auto &row : rows)
    for (int &n : row) cout << ++n;

  vector<Cell> route;
  route.push_back({1, 2});
  route.push_back(Cell{3, 4});
  neighbours[1].emplace_back(9);
  cout << seen[0][0] << seen[0][1] << route.begin()->col << route.back().row << neighbours[1][0] << endl;
}
