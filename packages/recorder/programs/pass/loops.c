#include <stdio.h>

int main(void) {
  int n = 0;
  while (n < 3) printf("w%d ", n++);
  do {
    if (n == 2) continue;
    printf("d%d ", n);
  } while (--n);
  for (int i = 0, j = 9; i < j; i++, j--) {
    if (i == 1) continue;
    for (int k = 0;; k++) {
      if (k > i) break;
      printf("%d%d%d ", i, j, k);
    }
  }
  for (;;)
    if (++n > 4) break;
  while (n-- > 2) continue;
  while (0) puts("never");
  for (; n < 5; n++)
    ;
  if (n == 1) puts("one");
  else if (n == 5)
    if (n > 5) puts("more");
    else puts("five");
  else puts("other");
}
