#include <stdio.h>

void multiply(int a[3][3], int b[3][3], int c[3][3]) {
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++) {
            c[i][j] = 0;
            for (int k = 0; k < 3; k++)
                c[i][j] += a[i][k] * b[k][j];
        }
}

int main(void) {
    int x[3][3] = {{0, 2, 3}, {4, 0, 6}, {7, 8, 0}}, y[3][3] = {{1, 0, 1}, {0, 1, 0}, {2, 0, 1}},
        z[3][3];
    multiply(x, y, z);
    printf("%d\n", z[2][2]);
}
