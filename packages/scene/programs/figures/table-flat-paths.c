#include <stdio.h>
#include <stdlib.h>
#define AT(r, c) ((r) * cols + (c))

int count(int *ways, int rows, int cols) {
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            ways[AT(r, c)] = r == 0 || c == 0 ? 1 : ways[AT(r - 1, c)] + ways[AT(r, c - 1)];
    return ways[rows * cols - 1];
}

int main(void) {
    int *grid = malloc(4 * 6 * sizeof(int));
    printf("%d\n", count(grid, 4, 6));
    free(grid);
}
