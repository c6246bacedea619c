#include <stdio.h>

typedef struct { int row, col; } Cell;

int twice(int count) { return 2 * count; }
int forgets(int count) { if (count > 0) return 1; }

int main(void) {
  int count;
  count++;
  printf("%d\n", twice(count)); // finding: uninitialised-read

  Cell cell, copy;
  cell.row = 1;
  copy = cell;
  printf("%d\n", copy.row);
  printf("%d\n", copy.col); // finding: uninitialised-read
  printf("%d\n", forgets(0)); // finding: uninitialised-read
}
