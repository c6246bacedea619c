#include <stdio.h>
#define INF 65535

typedef struct {
    int arcs[20][20];
    int n;
} Graph;

void shortest(Graph *G, int s) {
    int dist[20], done[20];
    for (int i = 0; i < G->n; i++) {
        dist[i] = INF;
        done[i] = 0;
    }
    dist[s] = 0;
    for (int k = 0; k < G->n; k++) {
        int u = -1;
        for (int i = 0; i < G->n; i++)
            if (!done[i] && (u < 0 || dist[i] < dist[u]))
                u = i;
        done[u] = 1;
        for (int v = 0; v < G->n; v++)
            if (G->arcs[u][v] < INF && dist[u] + G->arcs[u][v] < dist[v])
                dist[v] = dist[u] + G->arcs[u][v];
    }
    printf("%d\n", dist[4]);
}

int main(void) {
    Graph G;
    G.n = 5;
    for (int i = 0; i < 20; i++)
        for (int j = 0; j < 20; j++)
            G.arcs[i][j] = INF;
    G.arcs[0][1] = 10;
    G.arcs[0][3] = 5;
    G.arcs[1][2] = 1;
    G.arcs[1][3] = 2;
    G.arcs[3][1] = 3;
    G.arcs[3][2] = 9;
    G.arcs[3][4] = 2;
    G.arcs[2][4] = 4;
    G.arcs[4][0] = 7;
    shortest(&G, 0);
}
