#include <stdlib.h>

int main(void) {
  int *items = malloc(4 * sizeof *items);
  int top = -1;
  items[top] = 1; // finding: out-of-bounds
}
