/* A queue whose counters begin at -1. Each entry names the one that brought it in. */
#include <stdio.h>

int mg[7][9] = {
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 0, 1, 0, 1, 0, 1, 0, 1},
    {1, 0, 1, 0, 0, 0, 1, 0, 1},
    {1, 0, 1, 1, 1, 0, 1, 0, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
};
struct { int x, y, pre; } qu[100];
int front = -1, rear = -1;

void print(int k) {
    if (qu[k].pre != -1) print(qu[k].pre);
    printf("(%d,%d)", qu[k].x, qu[k].y);
}

int main(void) {
    int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1};
    rear++;
    qu[rear].x = 1;
    qu[rear].y = 1;
    qu[rear].pre = -1;
    mg[1][1] = -1;
    while (front != rear) {
        front++;
        if (qu[front].x == 5 && qu[front].y == 7) {
            print(front);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int i = qu[front].x + dx[d], j = qu[front].y + dy[d];
            if (mg[i][j] == 0) {
                rear++;
                qu[rear].x = i;
                qu[rear].y = j;
                qu[rear].pre = front;
                mg[i][j] = -1;
            }
        }
    }
    return 1;
}
