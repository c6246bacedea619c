#include <stdlib.h>

typedef struct { int row, col, direction; } Cell;

int main(void) {
  Cell *cell = malloc(sizeof cell);
  cell->row = cell->col = 1;
  cell->direction = 0; // finding: out-of-bounds
}
