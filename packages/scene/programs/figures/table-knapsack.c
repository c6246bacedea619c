#include <stdio.h>
int w[] = {0, 2, 3, 4, 5}, v[] = {0, 3, 4, 5, 6};
int best[100][100];

int main(void) {
    int n = 4, room = 8;
    for (int i = 1; i <= n; i++)
        for (int j = 0; j <= room; j++) {
            best[i][j] = best[i - 1][j];
            if (j >= w[i] && best[i - 1][j - w[i]] + v[i] > best[i][j])
                best[i][j] = best[i - 1][j - w[i]] + v[i];
        }
    printf("%d\n", best[n][room]);
}
