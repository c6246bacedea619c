#include <stdio.h>
#include <stdlib.h>
int q[8], k, t;

void go() {
  if (k == 5) {
    t++;
    return;
  }
  for (int c = 0; c < 5; c++) {
    int ok = 1;
    for (int r = 0; r < k; r++)
      if (q[r] == c || abs(q[r] - c) == k - r) ok = 0;
    if (ok) {
      q[k++] = c;
      go();
      k--;
    }
  }
}

int main() {
  go();
  printf("%d", t);
}
