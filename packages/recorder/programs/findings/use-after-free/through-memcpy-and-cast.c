#include <stdlib.h>
#include <string.h>

int main(void) {
  int *block = malloc(4), *copy;
  memcpy(&copy, &block, sizeof copy);
  int *cast = (int *)(unsigned long)copy;
  *cast = 1;
  free(block);
  *cast = 2; // finding: use-after-free
}
