#include <stdlib.h>

int byValue(int *a, int *b) { return *a - *b; }

int main(void) {
  int marks[] = {3, 1, 2};
  qsort(marks, 3, sizeof(int), (int (*)(const void *, const void *))byValue);
}
