#include <stdio.h>
#include <stdlib.h>

struct node {
    int vertex;
    struct node *next;
};

struct Graph {
    int n;
    int *visited;
    struct node **lists;
};

void edge(struct Graph *g, int a, int b) {
    struct node *e = malloc(sizeof *e);
    e->vertex = b;
    e->next = g->lists[a];
    g->lists[a] = e;
}

void dfs(struct Graph *g, int v) {
    g->visited[v] = 1;
    printf("%d ", v);
    for (struct node *t = g->lists[v]; t; t = t->next)
        if (!g->visited[t->vertex])
            dfs(g, t->vertex);
}

int main(void) {
    struct Graph *g = malloc(sizeof *g);
    g->n = 5;
    g->visited = calloc(5, sizeof(int));
    g->lists = calloc(5, sizeof(struct node *));
    edge(g, 0, 1);
    edge(g, 0, 2);
    edge(g, 1, 2);
    edge(g, 2, 3);
    edge(g, 3, 0);
    edge(g, 3, 4);
    dfs(g, 0);
}
