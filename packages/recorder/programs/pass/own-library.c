#include <stdio.h>

/* These win over the library's. */
static unsigned seed = 1;
int rand(void) { return seed = seed * 5 % 97; }
static int strcmp(int a, int b) { return a - b; }
static inline int getchar_twice(int c) { return 2 * c; }

int main(int argc, char *argv[]) {
  rand();
  printf("%d %d %d\n", rand(), strcmp(9, 2), getchar_twice(4));
  return argc + (argv[argc] != NULL);
}
