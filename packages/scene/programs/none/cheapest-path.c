/* Walks a grid of costs, and enters every one. */
#include <stdio.h>

int cost[4][4] = {{1, 3, 1, 2}, {1, 5, 1, 9}, {4, 2, 1, 9}, {2, 9, 3, 1}};

int cheapest(int r, int c) {
    if (r == 3 && c == 3) return cost[r][c];
    int down = r < 3 ? cheapest(r + 1, c) : 99, right = c < 3 ? cheapest(r, c + 1) : 99;
    return cost[r][c] + (down < right ? down : right);
}

int main(void) {
    printf("%d\n", cheapest(0, 0));
    return 0;
}
