#include <stdlib.h>

typedef struct { int *items; } Stack;

int main(void) {
  Stack path = {malloc(8)};
  Stack best = path;
  free(path.items);
  free(best.items); // finding: double-free
}
