#include <stdio.h>

void go(int k, int *cur, int **best, int *bs, int s) {
  if (k == 3) {
    if (s > *bs && s < 6) {
      *bs = s;
      *best = cur;
    }
    return;
  }
  for (int v = 0; v < 2; v++) {
    cur[k] = v;
    go(k + 1, cur, best, bs, s + v * (k + 2));
  }
}

int main() {
  int c[3], *b = 0, bs = 0;
  go(0, c, &b, &bs, 0);
  printf("%d%d%d", b[0], b[1], b[2]);
}
