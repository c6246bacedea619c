#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { char mark; int row, col; } Cell;
int global;

Cell same(Cell cell) { return cell; }

int main(void) {
  Cell cell, copy;
  cell.row = 1;
  copy = same(cell);
  memcpy(&cell, &copy, sizeof cell);

  int partly[4] = {1}, scanned, *zeroes = calloc(2, sizeof(int));
  zeroes = realloc(zeroes, 4 * sizeof(int));
  sscanf("5", "%d", &scanned);
  struct { unsigned up : 1, down : 1; } walls;
  walls.up = 1;
  printf("%d %d %d %d %d %d\n", cell.row, global, partly[3], zeroes[1], scanned, walls.up);
  free(zeroes);
}
