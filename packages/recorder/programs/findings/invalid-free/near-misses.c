#include <stdlib.h>
#include <string.h>

int main(void) {
  int *top = malloc(8);
  *top++ = 1;
  free(top - 1);
  free(strdup("maze"));
  free(malloc(0));
}
