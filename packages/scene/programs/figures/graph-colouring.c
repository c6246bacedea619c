#include <stdio.h>
#define V 5

int safe(int v, int graph[V][V], int colour[], int c) {
    for (int i = 0; i < V; i++)
        if (graph[v][i] && colour[i] == c)
            return 0;
    return 1;
}

int paint(int graph[V][V], int colour[], int v) {
    if (v == V)
        return 1;
    for (int c = 1; c <= 3; c++)
        if (safe(v, graph, colour, c)) {
            colour[v] = c;
            if (paint(graph, colour, v + 1))
                return 1;
            colour[v] = 0;
        }
    return 0;
}

int main(void) {
    int map[V][V] = {{0, 1, 1, 1, 0},
                     {1, 0, 1, 0, 1},
                     {1, 1, 0, 1, 1},
                     {1, 0, 1, 0, 1},
                     {0, 1, 1, 1, 0}},
        colour[V] = {0};
    printf("%d\n", paint(map, colour, 0));
}
