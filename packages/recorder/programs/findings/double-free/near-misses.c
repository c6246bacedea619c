#include <stdlib.h>

int main(void) {
  int *items = NULL;
  for (int i = 0; i < 10000; i++) {
    free(items);
    items = malloc(64);
  }
  free(items);
  items = NULL;
  free(items);
}
