/* Goes over a cell again whenever it has come by a shorter way. The exit is tested in two steps. */
#include <stdio.h>
#include <string.h>

int walls[7][9] = {
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 0, 1, 0, 1, 0, 1, 0, 1},
    {1, 0, 1, 0, 0, 0, 1, 0, 1},
    {1, 0, 1, 1, 1, 0, 1, 0, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
};
int best[7][9];

void go(int cells, int r, int c) {
    if (walls[r][c] || cells >= best[r][c]) return;
    best[r][c] = cells;
    if (r == 5)
        if (c == 7) return;
    go(cells + 1, r, c + 1);
    go(cells + 1, r - 1, c);
    go(cells + 1, r + 1, c);
    go(cells + 1, r, c - 1);
}

int main(void) {
    memset(best, 63, sizeof best);
    go(1, 1, 1);
    printf("%d cells", best[5][7]);
    return 0;
}
