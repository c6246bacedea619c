#include <stdio.h>

struct Cell {
  unsigned north : 1, east : 1, : 2, cost : 4;
  int height : 5;
  _Bool seen : 1;
  unsigned : 0;
  unsigned long long serial : 40;
};

struct Cell first = {1, 0, 9, -3, 1, 1ULL << 39};

static void show(struct Cell c) {
  printf("%d %d %d %d %d %llx\n", c.north, c.east, c.cost, c.height, c.seen,
         (unsigned long long)c.serial);
}

int main(void) {
  struct Cell cell = {.cost = 15, .height = 15}, *p = &cell, partial;
  cell.cost++;
  p->height += 2;
  p->seen = 4;
  printf("%d %d %zu\n", cell.east = 3, cell.north - 1 < 0, sizeof cell);
  cell.serial = -1;
  show(first);
  show(cell);
  partial.cost = 6;
  printf("%d\n", partial.cost);
  return 0;
}
