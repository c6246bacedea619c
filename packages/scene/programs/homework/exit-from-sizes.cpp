// The exit is known only through the containers' sizes, and is tested before it would be entered.
#include <iostream>
#include <vector>
using namespace std;
vector<vector<int>> g = {{0, 0, 1, 0, 0}, {1, 0, 0, 0, 1}, {0, 0, 1, 0, 0}, {0, 1, 0, 1, 0}};
int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1}, ways;
void go(int r, int c) {
  g[r][c] = 2;
  for (int k = 0; k < 4; k++) {
    int y = r + dr[k], x = c + dc[k];
    if (y == (int)g.size() - 1 && x == (int)g[0].size() - 1) ways++;
    else if (y >= 0 && x >= 0 && y < 4 && x < 5 && g[y][x] == 0) go(y, x);
  }
  g[r][c] = 0;
}
int main() {
  go(0, 0);
  cout << ways << endl;
}
