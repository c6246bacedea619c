#include <stdio.h>
int a[4][4] = {{0, 2, 3, 1}, {5, 0, 1, 2}, {7, 1, 0, 3}, {2, 2, 4, 0}}, col[4];

int main() {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            col[j] += a[i][j];
    for (int j = 0; j < 4; j++)
        printf("%d ", col[j]);
}
