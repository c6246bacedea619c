#include <stdio.h>

int n;
int used[8];

int Count(int row) {
  if (row == n) return 1;
  int ways = 0;
  for (int col = 0; col < n; col++) {
    if (used[col] || col == row) continue;
    used[col] = 1;
    ways += Count(row + 1);
    used[col] = 0;
  }
  return ways;
}

int main(void) {
  if (scanf("%d", &n) != 1) return 1;
  printf("%d\n", Count(0));
  return 0;
}
