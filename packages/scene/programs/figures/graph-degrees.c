#include <stdio.h>
int to[10][10], deg[10], state[10];

void add(int a, int b) {
    to[a][deg[a]++] = b;
}

void visit(int u) {
    state[u] = 1;
    for (int i = 0; i < deg[u]; i++)
        if (!state[to[u][i]])
            visit(to[u][i]);
    state[u] = 2;
    printf("%d ", u);
}

int main(void) {
    add(5, 2);
    add(5, 0);
    add(4, 0);
    add(4, 1);
    add(2, 3);
    add(3, 1);
    for (int u = 5; u >= 0; u--)
        if (!state[u])
            visit(u);
}
