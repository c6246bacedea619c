// One queue for the rows and another for the columns.
#include <iostream>
#include <queue>
using namespace std;

char a[7][10] = {
    "#########",
    "#S..#...#",
    "#.#.#.#.#",
    "#.#...#.#",
    "#.###.#.#",
    "#...#..E#",
    "#########",
};
int steps[7][9];
queue<int> qx, qy;

int main() {
    const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
    qx.push(1);
    qy.push(1);
    steps[1][1] = 1;
    while (!qx.empty()) {
        int x = qx.front(), y = qy.front();
        qx.pop();
        qy.pop();
        if (a[x][y] == 'E') cout << steps[x][y] << " cells";
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (a[nx][ny] != '#' && steps[nx][ny] == 0) {
                steps[nx][ny] = steps[x][y] + 1;
                qx.push(nx);
                qy.push(ny);
            }
        }
    }
}
