#define HEADER <stdio.h>
#include HEADER
#include "stdlib.h"
#include <iso646.h>

#define DIRECTIONS(X) X(UP, -1) X(DOWN, 1)
#define AS_NAME(name, step) name,
#define AS_ROW(name, step) [name] = {#name, step},
#define FIRST(first, ...) first
#define NAMED(rest...) printf(rest)
#define COUNT(...) THIRD(__VA_ARGS__, 2, 1, 0)
#define THIRD(a, b, c, ...) c

enum { DIRECTIONS(AS_NAME) };
static const struct {
  const char *name;
  int step;
} ROWS[] __attribute__((unused)) = {DIRECTIONS(AS_ROW)};

int main(void) {
  _Pragma("GCC diagnostic push")
  printf("%s %d %d\n", ROWS[DOWN].name, ROWS[UP].step, not 0 and (1 xor 3));
  NAMED("%d %d %d\n", FIRST(4, 5, 6), COUNT(a), COUNT(a, b));
  printf("%d %zu %zu\n", __STDC_VERSION__ >= 199901L, sizeof __DATE__, sizeof __TIME__);
#line 100 "other.c"
  printf("%s %d %s\n", __FILE__, __LINE__, __FUNCTION__);
  return EXIT_SUCCESS;
}
