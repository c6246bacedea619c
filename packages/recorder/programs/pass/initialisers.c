#include <stdio.h>

typedef struct {
  int row, col;
} Cell;

typedef struct {
  char name[4];
  Cell ends[2];
  int cost;
} Edge;

Edge globals[] = {"ab", 1, 2, 3, 4, 5, {"c", {{6}, 7}}, [3].ends[1].col = 8, 9};
int sparse[] = {[5] = 1, 2, [1] = 3, 4};

static void show(const Edge *e) {
  printf("%s %d %d %d %d %d\n", e->name, e->ends[0].row, e->ends[0].col, e->ends[1].row,
         e->ends[1].col, e->cost);
}

int main(void) {
  Cell cell = {.col = 2, .row = 1};
  Edge locals[] = {{.cost = cell.col, .ends = {cell, {3}}}, "xy", cell, 4, 5, 6};
  Edge twice = {.ends[0] = {1, 2}, .cost = 1, .ends[0] = {3}, .cost = 2};
  int flat[2][3] = {1, 2, 3, 4}, braced = {5}, zero[4] = {0};
  int large[40] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, braced,
                   1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18};
  for (unsigned i = 0; i < sizeof globals / sizeof *globals; i++) show(&globals[i]);
  show(locals);
  show(locals + 1);
  show(&twice);
  for (unsigned i = 0; i < sizeof sparse / sizeof *sparse; i++) printf("%d", sparse[i]);
  printf(" %d %d %d %d %d %d\n", flat[1][0], flat[1][2], zero[3], large[17], large[35], large[39]);
  for (int i = 0; i < 2; i++) {
    int fresh[2] = {i};
    printf("%d %d ", fresh[0], fresh[1]++);
  }
  return 0;
}
