#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int sum(int rows, int cols, int grid[rows][cols]);
static void number(int rows, int cols, int (*)[*]);

static int nested(int depth) {
  int own[depth + 1];
  for (int i = 0; i <= depth; i++) own[i] = depth;
  return depth == 0 ? 0 : nested(depth - 1) + own[depth];
}

int main(void) {
  int rows = 3, cols = 4;
  int grid[rows][cols];
  typedef char Line[cols + 1];
  number(rows, cols, grid);
  cols = 9;
  Line line;
  memset(line, '#', sizeof line - 1);
  line[sizeof line - 1] = 0;
  printf("%zu %zu %s %d %d\n", sizeof grid, sizeof *grid, line, sum(3, 4, grid), nested(5));

  int(*heap)[cols] = malloc(sizeof(int[rows][cols])), (*row)[cols] = heap;
  number(rows, cols, heap);
  row += 2;
  printf("%d %td\n", (*row)[1], row - heap);
  free(heap);

  for (int n = 1; n < 2000; n++) {
    char fresh[n * 100];
    fresh[n] = 1;
    rows += fresh[n];
  }
  return rows % 100;
}

static void number(int rows, int cols, int (*grid)[cols]) {
  for (int i = 0; i < rows * cols; i++) grid[i / cols][i % cols] = i;
}

static int sum(int rows, int cols, int grid[rows][cols]) {
  int total = 0;
  while (rows--)
    for (int col = 0; col < cols; col++) total += grid[rows][col];
  return total;
}
