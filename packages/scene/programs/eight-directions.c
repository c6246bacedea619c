/* Old style, eight directions, and a grid of structs. */
#include <stdio.h>

int plan[7][9] = {
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 0, 1, 0, 1, 0, 1, 0, 1},
    {1, 0, 1, 0, 0, 0, 1, 0, 1},
    {1, 0, 1, 1, 1, 0, 1, 0, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
};
struct room { char blocked, seen; } rooms[7][9];
int sx[64], sy[64], top;

seek(x, y) int x, y; {
    int dx, dy;
    rooms[x][y].seen = 1;
    top++;
    sx[top] = x;
    sy[top] = y;
    if (x == 5 && y == 7) return 1;
    for (dx = 1; dx >= -1; dx--)
        for (dy = 1; dy >= -1; dy--)
            if (!rooms[x + dx][y + dy].blocked && !rooms[x + dx][y + dy].seen && seek(x + dx, y + dy))
                return 1;
    top--;
    return 0;
}

main() {
    int i;
    for (i = 0; i < 63; i++) rooms[i / 9][i % 9].blocked = plan[i / 9][i % 9];
    seek(1, 1);
    for (i = 1; i <= top; i++) printf("(%d,%d)", sx[i], sy[i]);
    return 0;
}
