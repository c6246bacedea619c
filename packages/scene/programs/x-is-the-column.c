/* Characters with S and E, a visited array, and x across. */
#include <stdbool.h>
#include <stdio.h>

char map[7][10] = {
    "#########",
    "#S..#...#",
    "#.#.#.#.#",
    "#.#...#.#",
    "#.###.#.#",
    "#...#..E#",
    "#########",
};
bool been[7][9];

bool walk(int x, int y) {
    static const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
    been[y][x] = true;
    bool found = map[y][x] == 'E';
    for (int d = 0; d < 4 && !found; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (map[ny][nx] != '#' && !been[ny][nx]) found = walk(nx, ny);
    }
    if (found) printf("(%d,%d)", y, x);
    return found;
}

int main(void) {
    for (int y = 0; y < 7; y++)
        for (int x = 0; x < 9; x++)
            if (map[y][x] == 'S') walk(x, y);
    return 0;
}
