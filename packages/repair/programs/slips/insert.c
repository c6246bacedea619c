// input: 5 1 2 3 4 5
// input: 3 9 3 7
// slip direction: int i = n - 1; i >= 0; i-- ⇒ int i = 0; i < n; i++
#include <stdio.h>

int main(void) {
  int n, a[9];
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  for (int i = n - 1; i >= 0; i--) a[i + 1] = a[i];
  printf("%d %d\n", a[2], a[n]);
  return 0;
}
