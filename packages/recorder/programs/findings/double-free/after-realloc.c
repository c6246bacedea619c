#include <stdlib.h>

int main(void) {
  int *old = malloc(8);
  free(realloc(old, 16));
  free(old); // finding: double-free
}
