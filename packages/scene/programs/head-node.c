/* A linked stack behind a head node. It holds the cells that were left, not the current one. */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int x, y, d; } Item;
typedef struct Link { Item data; struct Link *next; } Link, *LinkStack;

int maze[7][9] = {
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 0, 1, 0, 1, 0, 1, 0, 1},
    {1, 0, 1, 0, 0, 0, 1, 0, 1},
    {1, 0, 1, 1, 1, 0, 1, 0, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
};
struct { int x, y; } move[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

void Push(LinkStack s, Item item) {
    Link *link = malloc(sizeof(Link));
    link->data = item;
    link->next = s->next;
    s->next = link;
}

Item Pop(LinkStack s) {
    Link *link = s->next;
    Item item = link->data;
    s->next = link->next;
    free(link);
    return item;
}

int path(LinkStack s) {
    Item temp = {1, 1, -1};
    int x, y, d, i, j;
    maze[1][1] = -1;
    Push(s, temp);
    while (s->next) {
        temp = Pop(s);
        x = temp.x;
        y = temp.y;
        d = temp.d + 1;
        while (d < 4) {
            i = x + move[d].x;
            j = y + move[d].y;
            if (maze[i][j] == 0) {
                temp.x = x;
                temp.y = y;
                temp.d = d;
                Push(s, temp);
                x = i;
                y = j;
                maze[x][y] = -1;
                if (x == 5 && y == 7) return 1;
                d = 0;
            } else
                d++;
        }
    }
    return 0;
}

int main(void) {
    LinkStack s = malloc(sizeof(Link));
    s->next = NULL;
    if (path(s)) printf("(5,7)");
    while (s->next) {
        Item item = Pop(s);
        printf("(%d,%d)", item.x, item.y);
    }
    free(s);
    return 0;
}
