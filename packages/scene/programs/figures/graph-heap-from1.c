#include <stdio.h>
#include <stdlib.h>

int main() {
    int n = 5;
    int **a = malloc((n + 1) * sizeof *a);
    for (int i = 0; i <= n; i++)
        a[i] = calloc(n + 1, sizeof(int));
    a[1][2] = a[1][3] = a[2][4] = a[3][4] = a[4][5] = 1;
    int in[6] = {0}, st[6], top = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            in[j] += a[i][j];
    for (int i = 1; i <= n; i++)
        if (!in[i])
            st[top++] = i;
    while (top) {
        int u = st[--top];
        printf("%d ", u);
        for (int v = 1; v <= n; v++)
            if (a[u][v] && --in[v] == 0)
                st[top++] = v;
    }
}
