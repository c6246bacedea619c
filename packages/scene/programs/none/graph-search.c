/* A queue and a matrix of 0 and 1, which is no maze. */
#include <stdio.h>
#define N 12

int edge[N][N], seen[N], queue[N];

int main(void) {
    int head = 0, tail = 0;
    for (int v = 0; v < N; v++) edge[v][(v + 1) % N] = edge[v][(v + 4) % N] = 1;
    queue[tail++] = 0;
    seen[0] = 1;
    while (head < tail) {
        int v = queue[head++];
        printf("%d ", v);
        for (int w = 0; w < N; w++)
            if (edge[v][w] && !seen[w]) seen[queue[tail++] = w] = 1;
    }
    return 0;
}
