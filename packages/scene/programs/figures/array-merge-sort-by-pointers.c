#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void msort(int *a, int n) {
  if (n < 2) return;
  int m = n / 2;
  msort(a, m);
  msort(a + m, n - m);
  int *t = malloc(n * sizeof(int));
  int *p = a, *q = a + m, *o = t;
  while (p < a + m && q < a + n)
    *o++ = *p <= *q ? *p++ : *q++;
  while (p < a + m)
    *o++ = *p++;
  while (q < a + n)
    *o++ = *q++;
  memcpy(a, t, n * sizeof(int));
  free(t);
}

int main() {
  int *d = malloc(7 * sizeof(int));
  for (int i = 0; i < 7; i++)
    d[i] = (i * 5 + 3) % 7;
  msort(d, 7);
  for (int i = 0; i < 7; i++)
    printf("%d ", d[i]);
  free(d);
}
