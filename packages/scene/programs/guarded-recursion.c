/* Calls itself for every neighbour, and turns back at the top. The route is only marks. */
#include <stdio.h>

int a[7][9] = {
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 0, 1, 0, 1, 0, 1, 0, 1},
    {1, 0, 1, 0, 0, 0, 1, 0, 1},
    {1, 0, 1, 1, 1, 0, 1, 0, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
};

int visit(int i, int j) {
    if (a[i][j] != 0) return 0;
    a[i][j] = 2;
    if (i == 5 && j == 7) return 1;
    if (visit(i + 1, j) || visit(i, j + 1) || visit(i - 1, j) || visit(i, j - 1)) return 1;
    a[i][j] = 3;
    return 0;
}

int main(void) {
    visit(1, 1);
    for (int i = 0; i < 7; i++)
        for (int j = 0; j < 9; j++)
            if (a[i][j] == 2) printf("(%d,%d)", i, j);
    return 0;
}
