#include <stdio.h>

int a[4][4] = {{1, 0, 0, 1}, {0, 1, 1, 0}, {1, 1, 0, 0}, {0, 0, 1, 1}}, product[4][4];

int main(void) {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            for (int k = 0; k < 4; k++) product[i][j] += a[i][k] * a[k][j];
    printf("%d\n", product[3][3]);
    return 0;
}
