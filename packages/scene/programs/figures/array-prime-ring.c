#include <stdio.h>
int n = 6, a[20], u[20];

int pr(int x) {
  for (int i = 2; i * i <= x; i++)
    if (x % i == 0) return 0;
  return 1;
}

void go(int k) {
  if (k == n) {
    if (pr(a[0] + a[n - 1])) printf("%d\n", a[1]);
    return;
  }
  for (int i = 2; i <= n; i++)
    if (!u[i] && pr(a[k - 1] + i)) {
      a[k] = i;
      u[i] = 1;
      go(k + 1);
      u[i] = 0;
    }
}

int main() {
  a[0] = 1;
  go(1);
}
