/* Each mark is the length of the best way there so far. Any cell of the last column is an exit. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int col, row; } Spot;
typedef struct { Spot *spots; size_t count; } Trail;

int field[5][6] = {
    {1, 1, 0, 1, 1, 1},
    {0, 1, 0, 1, 0, 1},
    {1, 1, 1, 1, 0, 1},
    {1, 0, 0, 1, 0, 1},
    {1, 1, 0, 1, 1, 1},
};
Trail kept;

int canStep(Spot from, Spot to) {
    if (to.row < 0 || to.row > 4 || to.col < 0 || to.col > 5) return 0;
    return field[to.row][to.col] == 1 || field[to.row][to.col] > field[from.row][from.col];
}

void keep(const Trail *trail) {
    free(kept.spots);
    kept.spots = malloc(trail->count * sizeof(Spot));
    memcpy(kept.spots, trail->spots, trail->count * sizeof(Spot));
    kept.count = trail->count;
}

void explore(Spot at, Trail *trail) {
    field[at.row][at.col] = trail->count + 2;
    trail->spots[trail->count++] = at;
    if (at.col == 5 && (kept.count == 0 || trail->count < kept.count)) keep(trail);
    Spot around[] = {{at.col, at.row + 1}, {at.col, at.row - 1}, {at.col + 1, at.row}, {at.col - 1, at.row}};
    for (int i = 0; i < 4; i++)
        if (canStep(at, around[i])) explore(around[i], trail);
    trail->count--;
}

int main(void) {
    Trail walked = {malloc(30 * sizeof(Spot)), 0};
    explore((Spot){0, 0}, &walked);
    for (size_t i = 0; i < kept.count; i++) printf("(%d,%d)", kept.spots[i].row, kept.spots[i].col);
    free(walked.spots);
    free(kept.spots);
    return 0;
}
