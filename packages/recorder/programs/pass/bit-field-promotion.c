#include <stdio.h>

/* An unsigned bit-field that fits an int counts as one, also where it is written. */
int main(void) {
  struct { unsigned small : 3; } s = { 6 };
  s.small /= -2;
  printf("%d\n", s.small);
  s.small %= -3;
  printf("%d\n", s.small);
  printf("%d\n", (s.small = 1) - 2 < 0);
  printf("%d\n", (s.small += 1) - 3 < 0);
  printf("%d\n", s.small++ - 3 < 0);
  printf("%d\n", --s.small - 3 < 0);
}
