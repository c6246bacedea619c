#include <stdio.h>

int seen[4][4];
int calls;

int walk(int row, int col) {
  calls++;
  if (row > 2 ||
      col > 2 + seen[0][3] ||
      seen[row][col]++)
    return 0;
  if (row == 2 && col == 0)
    return 1;
  return walk(row, col + 1) ||
         walk(row + 1, col);
}

int next(void) {
  return ++calls;
}

int main(void) {
  int i = 0,
      sum = walk(0, 0);
  while (i++ < 5
         && i != 4) {
    printf("%d %d\n", i,
           seen[i / 2][0] + sum);
    sum = next() +
          next() * 2;
    i += 2,
    i -= 2;
  }
  return 0;
}
