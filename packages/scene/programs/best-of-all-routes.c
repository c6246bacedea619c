/* Tries every route, takes its marks back, and copies the best into a second array. */
#include <stdio.h>

typedef struct { int x, y; } Pos;

int maze[5][6] = {
    {1, 1, 0, 1, 1, 1},
    {0, 1, 0, 1, 0, 1},
    {1, 1, 1, 1, 0, 1},
    {1, 0, 0, 1, 0, 1},
    {1, 1, 0, 1, 1, 1},
};
int used[5][6];
Pos path[30], best[30];
int len, bestLen;

void dfs(int x, int y) {
    if (x < 0 || x > 4 || y < 0 || y > 5 || !maze[x][y] || used[x][y]) return;
    used[x][y] = 1;
    path[len].x = x;
    path[len].y = y;
    len++;
    if (x == 4 && y == 5) {
        if (bestLen == 0 || len < bestLen) {
            for (int i = 0; i < len; i++) best[i] = path[i];
            bestLen = len;
        }
    } else {
        dfs(x - 1, y);
        dfs(x + 1, y);
        dfs(x, y - 1);
        dfs(x, y + 1);
    }
    len--;
    used[x][y] = 0;
}

int main(void) {
    dfs(0, 0);
    while (bestLen > 0) {
        bestLen--;
        printf("(%d,%d)", best[bestLen].x, best[bestLen].y);
    }
    return 0;
}
