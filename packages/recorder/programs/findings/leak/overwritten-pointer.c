#include <stdlib.h>

int *best;

int main(void) {
  for (int i = 0; i < 3; i++)
    best = malloc(8); // finding: leak
  free(best);
}
