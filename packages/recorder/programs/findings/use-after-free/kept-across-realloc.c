#include <stdlib.h>

int main(void) {
  int *items = malloc(8);
  int *first = items;
  items = realloc(items, 8);
  *first = 1; // finding: use-after-free
}
