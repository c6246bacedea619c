/* The route is pushed as the calls return, exit first. The maze fills a corner of its array. */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int x, y; } Pos;
typedef struct { Pos *cells; int size; } List;

char map[20][20] = {
    "#########",
    "#   #   #",
    "# # # # #",
    "# #   # #",
    "# ### # #",
    "#   #   #",
    "#########",
};
List way;

int go(Pos p) {
    if (map[p.x][p.y] != ' ') return 0;
    map[p.x][p.y] = 'o';
    int found = (p.x == 5 && p.y == 7) || go((Pos){p.x + 1, p.y}) || go((Pos){p.x, p.y + 1}) ||
                go((Pos){p.x - 1, p.y}) || go((Pos){p.x, p.y - 1});
    if (found) {
        way.cells = realloc(way.cells, (way.size + 1) * sizeof(Pos));
        way.cells[way.size++] = p;
    }
    return found;
}

int main(void) {
    go((Pos){1, 1});
    for (int i = 0; i < way.size; i++) printf("(%d,%d)", way.cells[i].x, way.cells[i].y);
    free(way.cells);
    return 0;
}
