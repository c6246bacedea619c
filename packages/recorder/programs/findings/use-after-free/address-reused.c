#include <stdlib.h>

int main(void) {
  int *stale = malloc(64);
  free(stale);
  int *fresh = NULL;
  while (fresh != stale) {
    free(fresh);
    fresh = malloc(64);
  }
  *stale = 1; // finding: use-after-free
}
