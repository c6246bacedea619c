#include <stdio.h>
#include <string.h>

struct {
    int to, next, w;
} e[100];

int head[20], cnt, depth[20];

void add(int u, int v, int w) {
    e[cnt].to = v;
    e[cnt].w = w;
    e[cnt].next = head[u];
    head[u] = cnt++;
}

void dfs(int u, int from) {
    for (int i = head[u]; i != -1; i = e[i].next) {
        int v = e[i].to;
        if (v != from) {
            depth[v] = depth[u] + e[i].w;
            dfs(v, u);
        }
    }
}

int main(void) {
    memset(head, -1, sizeof head);
    int x[] = {1, 1, 2, 2, 3}, y[] = {2, 3, 4, 5, 6};
    for (int i = 0; i < 5; i++) {
        add(x[i], y[i], i + 2);
        add(y[i], x[i], i + 2);
    }
    dfs(1, 0);
    printf("%d\n", depth[6]);
}
