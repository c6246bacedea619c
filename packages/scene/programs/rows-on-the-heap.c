/* Rows from malloc, read in, and a linked queue. */
#include <stdio.h>
#include <stdlib.h>

typedef struct QNode { int r, c, steps; struct QNode *next; } QNode;
typedef struct { QNode *front, *rear; } LinkQueue;

void enQueue(LinkQueue *q, int r, int c, int steps) {
    QNode *node = malloc(sizeof(QNode));
    *node = (QNode){r, c, steps, NULL};
    q->rear->next = node;
    q->rear = node;
}

QNode deQueue(LinkQueue *q) {
    QNode *node = q->front->next, copy = *node;
    q->front->next = node->next;
    if (q->rear == node) q->rear = q->front;
    free(node);
    return copy;
}

int shortest(int **grid, int rows, int cols) {
    QNode head = {0};
    LinkQueue q = {&head, &head};
    int found = 0;
    enQueue(&q, 0, 0, 1);
    grid[0][0] = 1;
    while (q.front != q.rear) {
        QNode at = deQueue(&q);
        if (at.r == rows - 1 && at.c == cols - 1) found = at.steps;
        for (int k = 0; k < 4; k++) {
            int r = at.r + (k == 0) - (k == 1), c = at.c + (k == 2) - (k == 3);
            if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c]) continue;
            grid[r][c] = 1;
            enQueue(&q, r, c, at.steps + 1);
        }
    }
    return found;
}

int main(void) {
    int rows, cols;
    scanf("%d %d", &rows, &cols);
    int **grid = malloc(rows * sizeof(int *));
    for (int r = 0; r < rows; r++) {
        grid[r] = malloc(cols * sizeof(int));
        for (int c = 0; c < cols; c++) scanf("%d", &grid[r][c]);
    }
    printf("%d cells", shortest(grid, rows, cols));
    for (int r = 0; r < rows; r++) free(grid[r]);
    free(grid);
    return 0;
}
