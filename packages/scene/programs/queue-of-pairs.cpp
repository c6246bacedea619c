// Contest style: a queue of pairs, a large array and a distance for each cell.
#include <bits/stdc++.h>
using namespace std;

const int N = 110;
int n, m, g[N][N], d[N][N];

int bfs() {
    queue<pair<int, int>> q;
    memset(d, -1, sizeof d);
    d[0][0] = 1;
    q.push({0, 0});
    int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1};
    while (!q.empty()) {
        auto t = q.front();
        q.pop();
        if (t.first == n - 1 && t.second == m - 1) break;
        for (int i = 0; i < 4; i++) {
            int x = t.first + dx[i], y = t.second + dy[i];
            if (x >= 0 && x < n && y >= 0 && y < m && g[x][y] == 0 && d[x][y] == -1) {
                d[x][y] = d[t.first][t.second] + 1;
                q.push(make_pair(x, y));
            }
        }
    }
    return d[n - 1][m - 1];
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> g[i][j];
    cout << bfs() << " cells";
}
