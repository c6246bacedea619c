#include <stdio.h>

typedef struct {
  int row, col;
} Cell;

int *primes = (int[]){2, 3, 5};
Cell origin = (Cell){7, 8};
Cell *corner = &(Cell){.col = 9};

static int area(Cell size) { return size.row * size.col; }
static Cell transposed(const Cell *cell) { return (Cell){cell->col, cell->row}; }

int main(void) {
  Cell cell = {1, 2};
  cell = (Cell){cell.col, cell.row};
  printf("%d %d %d\n", cell.row, cell.col, area((Cell){3, 4}));
  printf("%d %d\n", transposed(&(Cell){5, 6}).row, (int[]){4, 5, 6}[cell.row]);
  for (int i = 0; i < 2; i++) {
    int *pair = (int[2]){i};
    pair[1] += 3;
    printf("%d %d ", pair[0], pair[1]);
  }
  primes[0]++;
  printf("%d %d %d %zu\n", primes[0], origin.col, corner->col, sizeof(char[]){1, 2, 3});
  return 0;
}
