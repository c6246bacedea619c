/* A linked stack, and a local maze with no border. */
#include <stdio.h>
#include <stdlib.h>

typedef struct Node { int x, y; struct Node *next; } Node;

Node *push(Node *top, int x, int y) {
    Node *node = malloc(sizeof *node);
    node->x = x;
    node->y = y;
    node->next = top;
    return node;
}

Node *pop(Node *top) {
    Node *rest = top->next;
    free(top);
    return rest;
}

int isFree(int maze[][6], int x, int y) {
    return x >= 0 && x < 5 && y >= 0 && y < 6 && maze[x][y] == 0;
}

Node *solve(int maze[][6]) {
    Node *top = NULL;
    top = push(top, 0, 0);
    while (top != NULL) {
        int x = top->x, y = top->y;
        maze[x][y] = 2;
        if (x == 4 && y == 5) break;
        if (isFree(maze, x + 1, y)) top = push(top, x + 1, y);
        else if (isFree(maze, x, y - 1)) top = push(top, x, y - 1);
        else if (isFree(maze, x, y + 1)) top = push(top, x, y + 1);
        else if (isFree(maze, x - 1, y)) top = push(top, x - 1, y);
        else top = pop(top);
    }
    return top;
}

int main(void) {
    int maze[5][6] = {
        {0, 0, 1, 0, 0, 0},
        {1, 0, 1, 0, 1, 0},
        {0, 0, 0, 0, 1, 0},
        {0, 1, 1, 0, 1, 0},
        {0, 0, 1, 0, 0, 0},
    };
    for (Node *route = solve(maze); route; route = pop(route)) printf("(%d,%d)", route->x, route->y);
    return 0;
}
