#include <stdio.h>
#define N 100005
int a[N];

int mx(int l, int r) {
  if (r - l == 1) return a[l];
  int m = (l + r) / 2, x = mx(l, m), y = mx(m, r);
  return x > y ? x : y;
}

int main() {
  for (int i = 0; i < 9; i++)
    a[i] = i * 7 % 10;
  printf("%d", mx(0, 9));
}
