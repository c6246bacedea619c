#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int **a = malloc(3 * sizeof *a), *row = calloc(4, sizeof(int));
    for (int i = 0; i < 3; i++)
        a[i] = row;
    int **old = a;
    for (int i = 0; i < 3; i++)
        for (int j = 1; j < 4; j++)
            a[i][j] = old[i][j - 1] + i + 1;
}
