#include <stdlib.h>
#include <string.h>

typedef struct { int *items; } Stack;

int main(void) {
  Stack path = {calloc(4, sizeof(int))};
  Stack best = path;
  memset(path.items, 1, 4); // finding: shared-buffer
  free(best.items);
}
