#include <stdio.h>
#include <stdlib.h>

typedef struct {
  int *items;
  int n;
} List;

List cur, best;
int w[4] = {3, 5, 2, 7}, bs;

void go(int i, int s) {
  if (s > 10) return;
  if (s > bs) {
    bs = s;
    best = cur;
  }
  for (; i < 4; i++) {
    cur.items[cur.n++] = w[i];
    go(i + 1, s + w[i]);
    cur.n--;
  }
}

int main() {
  cur.items = malloc(16);
  go(0, 0);
  for (int i = 0; i < best.n; i++)
    printf("%d ", best.items[i]);
}
