#include <stdio.h>
#include <stdlib.h>
int x[20], n = 5, sum;

int place(int k) {
  for (int j = 1; j < k; j++)
    if (abs(k - j) == abs(x[j] - x[k]) || x[j] == x[k]) return 0;
  return 1;
}

void bt(int t) {
  if (t > n) {
    sum++;
    return;
  }
  for (int i = 1; i <= n; i++) {
    x[t] = i;
    if (place(t)) bt(t + 1);
  }
}

int main() {
  bt(1);
  printf("%d", sum);
}
