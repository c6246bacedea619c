#include <stdio.h>
int path[10], len;

void comb(int start, int n, int k) {
  if (len == k) {
    for (int i = 0; i < k; i++)
      printf("%d", path[i]);
    puts("");
    return;
  }
  for (int i = start; i <= n; i++) {
    path[len++] = i;
    comb(i + 1, n, k);
    len--;
  }
}

int main() {
  comb(1, 5, 3);
}
