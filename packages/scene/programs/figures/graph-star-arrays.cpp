#include <cstdio>
int h[20], nx[50], to[50], tot, in[20], q[20];

void add(int a, int b) {
    to[++tot] = b;
    nx[tot] = h[a];
    h[a] = tot;
    in[b]++;
}

int main() {
    add(1, 2);
    add(1, 3);
    add(2, 4);
    add(3, 4);
    add(4, 5);
    add(3, 5);
    int l = 0, r = 0;
    for (int i = 1; i <= 5; i++)
        if (!in[i])
            q[r++] = i;
    while (l < r) {
        int u = q[l++];
        printf("%d ", u);
        for (int i = h[u]; i; i = nx[i])
            if (--in[to[i]] == 0)
                q[r++] = to[i];
    }
}
