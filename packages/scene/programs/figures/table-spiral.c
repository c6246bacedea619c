#include <stdio.h>

void fill(int n, int a[n][n], int lo, int v) {
    int hi = n - 1 - lo;
    if (lo > hi)
        return;
    if (lo == hi) {
        a[lo][lo] = v;
        return;
    }
    for (int j = lo; j < hi; j++)
        a[lo][j] = v++;
    for (int i = lo; i < hi; i++)
        a[i][hi] = v++;
    for (int j = hi; j > lo; j--)
        a[hi][j] = v++;
    for (int i = hi; i > lo; i--)
        a[i][lo] = v++;
    fill(n, a, lo + 1, v);
}

int main() {
    int n = 5;
    int a[n][n];
    fill(n, a, 0, 1);
    printf("%d", a[2][2]);
}
