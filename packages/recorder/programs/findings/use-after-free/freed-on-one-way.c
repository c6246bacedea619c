#include <stdlib.h>

int main(int argc, char **argv) {
  int *cell = malloc(sizeof *cell);
  *cell = 1;
  if (argc == 1) free(cell);
  *cell = 2; // finding: use-after-free
}
