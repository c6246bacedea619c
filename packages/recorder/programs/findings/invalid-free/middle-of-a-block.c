#include <stdlib.h>

int main(void) {
  int *top = malloc(8);
  *top++ = 1;
  free(top); // finding: invalid-free
}
