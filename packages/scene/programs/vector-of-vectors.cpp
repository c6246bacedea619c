// Vectors of vectors for the maze and the marks. The best route is kept by assignment.
#include <iostream>
#include <vector>
using namespace std;

int rows, cols;
vector<vector<int>> maze;
vector<vector<bool>> seen;
vector<pair<int, int>> now, best;

void dfs(int i, int j) {
    seen[i][j] = true;
    now.push_back({i, j});
    if (i == rows - 1 && j == cols - 1 && (best.empty() || now.size() < best.size())) best = now;
    if (i + 1 < rows && !maze[i + 1][j] && !seen[i + 1][j]) dfs(i + 1, j);
    if (j + 1 < cols && !maze[i][j + 1] && !seen[i][j + 1]) dfs(i, j + 1);
    if (i > 0 && !maze[i - 1][j] && !seen[i - 1][j]) dfs(i - 1, j);
    if (j > 0 && !maze[i][j - 1] && !seen[i][j - 1]) dfs(i, j - 1);
    now.pop_back();
    seen[i][j] = false;
}

int main() {
    cin >> rows >> cols;
    maze = vector<vector<int>>(rows, vector<int>(cols));
    seen = vector<vector<bool>>(rows, vector<bool>(cols, false));
    for (auto &row : maze)
        for (int &cell : row) cin >> cell;
    dfs(0, 0);
    for (auto p : best) cout << "(" << p.first << "," << p.second << ")";
}
