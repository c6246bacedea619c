#include <stdio.h>

#define ROWS 3
#define COLS 4

static int sum(int rows, int grid[][COLS]) {
  int total = 0;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < COLS; c++) total += grid[r][c];
  return total;
}

static int last(int count, const int values[count]) { return values[count - 1]; }

int main(void) {
  int grid[ROWS][COLS];
  char cube[2][3][5];
  for (int i = 0; i < ROWS * COLS; i++) grid[i / COLS][i % COLS] = i * i;
  cube[1][2][4] = 'z';
  int(*row)[COLS] = grid + 1;
  int *rows[] = {grid[2], grid[0]};
  printf("%d %d %d\n", sum(ROWS, grid), sum(1, row), last(COLS, *row));
  printf("%d %d %d %d\n", (*row)[2], row[1][3], rows[0][1], 2 [grid[1]]);
  printf("%zu %zu %zu %c\n", sizeof cube, sizeof cube[0], sizeof *row, *(*(*(cube + 1) + 2) + 4));
  printf("%zu %zu\n", sizeof(int (*)[7]), sizeof(int *[7]));
  return 0;
}
