#include <stdio.h>
int g[5][5] = {{0, 1, 0, 1, 0}, {1, 0, 1, 1, 1}, {0, 1, 0, 0, 1}, {1, 1, 0, 0, 1}, {0, 1, 1, 1, 0}};
int path[5];

int ok(int v, int pos) {
    if (!g[path[pos - 1]][v])
        return 0;
    for (int i = 0; i < pos; i++)
        if (path[i] == v)
            return 0;
    return 1;
}

int go(int pos) {
    if (pos == 5)
        return g[path[4]][0];
    for (int v = 1; v < 5; v++)
        if (ok(v, pos)) {
            path[pos] = v;
            if (go(pos + 1))
                return 1;
        }
    return 0;
}

int main(void) {
    printf("%d\n", go(1));
}
