#include <stdlib.h>

int main(void) {
  int cells[4];
  int *items = cells;
  free(items); // finding: invalid-free
}
