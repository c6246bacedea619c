#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

static void swap(int *a, int *b) {
  int kept = *a;
  *a = *b;
  *b = kept;
}

static void advance(int **cursor, int by) { *cursor += by; }

static int twice(int n) {
  int *self = &n;
  *self *= 2;
  return n;
}

int main(void) {
  int values[] = {1, 2, 3, 4, 5};
  for (int *low = values, *high = &values[4]; low < high;) swap(low++, high--);
  int *p = values;
  advance(&p, 3);
  ptrdiff_t gap = p - values;
  printf("%d %d %d %ld %ld\n", *p, p[-1], *(1 + p), gap, values - p);
  (*p)++;
  *--p += 10;
  for (p = values; p != &values[5]; p++) printf("%d ", *p);
  void *anything = values;
  unsigned char *bytes = anything;
  int *same = (int *)(uintptr_t)&values[1];
  printf("%d %d %d %d\n", bytes[4], *same, anything == values, twice(21));
  p = gap > 5 ? values : NULL;
  printf("%d %d %d\n", p == 0, !p, (_Bool)same);
  return 0;
}
