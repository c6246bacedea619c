#include <stdlib.h>

int main(void) {
  int *best = calloc(1, sizeof *best);
  free(best);
  return *best; // finding: use-after-free
}
