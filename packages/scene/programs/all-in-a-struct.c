/* One struct holds the maze, the marks and a circular queue. */
#include <stdio.h>
#define SIZE 6

typedef struct { int row, col; } Point;
typedef struct { Point items[SIZE]; int front, rear; } Queue;
typedef struct { char cells[7][10]; int distance[7][9]; Queue queue; Point goal; } Game;

static const Point STEPS[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

void enqueue(Queue *q, Point p) {
    q->items[q->rear] = p;
    q->rear = (q->rear + 1) % SIZE;
}

Point dequeue(Queue *q) {
    Point p = q->items[q->front];
    q->front = (q->front + 1) % SIZE;
    return p;
}

int same(Point a, Point b) { return a.row == b.row && a.col == b.col; }

int spread(Game *g, Point start) {
    g->distance[start.row][start.col] = 1;
    enqueue(&g->queue, start);
    while (g->queue.front != g->queue.rear) {
        Point p = dequeue(&g->queue);
        if (same(p, g->goal)) return g->distance[p.row][p.col];
        for (int i = 0; i < 4; i++) {
            Point q = {p.row + STEPS[i].row, p.col + STEPS[i].col};
            if (g->cells[q.row][q.col] == '#' || g->distance[q.row][q.col]) continue;
            g->distance[q.row][q.col] = g->distance[p.row][p.col] + 1;
            enqueue(&g->queue, q);
        }
    }
    return 0;
}

int main(void) {
    Game game = {.goal = {5, 7}, .cells = {
        "#########",
        "#   #   #",
        "# # # # #",
        "# #   # #",
        "# ### # #",
        "#   #   #",
        "#########",
    }};
    printf("%d cells", spread(&game, (Point){1, 1}));
    return 0;
}
