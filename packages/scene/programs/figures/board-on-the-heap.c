#include <stdio.h>
#include <stdlib.h>

int safe(int *b, int row, int col) {
  for (int i = 0; i < row; i++) {
    int d = row - i;
    if (b[i] == col || b[i] == col - d || b[i] == col + d) return 0;
  }
  return 1;
}

int solve(int *b, int row, int n) {
  if (row == n) return 1;
  int t = 0;
  for (int col = 0; col < n; col++)
    if (safe(b, row, col)) {
      b[row] = col;
      t += solve(b, row + 1, n);
      b[row] = -1;
    }
  return t;
}

int main() {
  int *pos = malloc(5 * sizeof(int));
  printf("%d", solve(pos, 0, 5));
  free(pos);
}
