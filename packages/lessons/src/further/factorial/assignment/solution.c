#include <stdio.h>

long long table[61];

long long Ways(int n) {
  if (n < 0) return 0;
  if (n == 0) return 1;
  if (table[n] == 0)
    table[n] = Ways(n - 1) + Ways(n - 2) +
               Ways(n - 3);
  return table[n];
}

int main(void) {
  int n;
  if (scanf("%d", &n) != 1) return 1;
  printf("%lld\n", Ways(n));
  return 0;
}
