#include <stdio.h>
#include <stdlib.h>

#define N 4

int col[N];

int IsSafe(int row, int c) {
  for (int r = 0; r < row; r++)
    if (col[r] == c ||
        abs(col[r] - c) == row - r)
      return 0;
  return 1;
}

void Place(int row) {
  if (row == N) {
    for (int r = 0; r < N; r++)
      printf("%d", col[r]);
    printf("\n");
    return;
  }
  for (int c = 0; c < N; c++) {
    if (IsSafe(row, c)) {
      col[row] = c;
      Place(row + 1);
    }
  }
}

int main(void) {
  Place(0);
  return 0;
}
