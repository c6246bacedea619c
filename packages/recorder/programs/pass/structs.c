#include <stddef.h>
#include <stdio.h>

typedef struct {
  int row, col;
} Cell;

struct Route {
  char name;
  long length;
  Cell cells[3];
  short turns;
};

static Cell moved(Cell cell, int rows, int cols) {
  cell.row += rows;
  cell.col += cols;
  return cell;
}

static struct Route straight(Cell from) {
  struct Route route = {'s', 3};
  for (int i = 0; i < 3; i++) route.cells[i] = moved(from, 0, i);
  return route;
}

static int distance(Cell a, Cell b) { return b.row - a.row + b.col - a.col; }

int main(void) {
  Cell a = {1, 2}, b, c;
  c = b = moved(moved(a, 1, 1), 2, 2);
  b.row = 0;
  struct Route route = straight(c), *p = &route;
  printf("%d %d %d %d\n", a.row, b.row, c.row, p->cells[2].col);
  printf("%d %d\n", straight(a).cells[1].col, distance(moved(a, 1, 0), moved(a, 5, 5)));
  printf("%d\n", (a.row ? b : c).col);
  printf("%d %d\n", (b = a).col, (*p).cells->row);
  printf("%zu %zu %zu\n", sizeof route, offsetof(struct Route, cells), offsetof(struct Route, turns));
  return 0;
}
