#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n = 7;
    int **rows = malloc(n * sizeof(int *));
    for (int i = 0; i < n; i++) {
        rows[i] = malloc((i + 1) * sizeof(int));
        rows[i][0] = rows[i][i] = 1;
        for (int j = 1; j < i; j++)
            rows[i][j] = rows[i - 1][j - 1] + rows[i - 1][j];
    }
    printf("%d\n", rows[6][3]);
    for (int i = 0; i < n; i++)
        free(rows[i]);
    free(rows);
}
