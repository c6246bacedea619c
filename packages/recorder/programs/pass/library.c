#include <assert.h>
#include <malloc.h>
#include <memory.h>
#include <stdio.h>
#include <stdlib.h>

#define NDEBUG
#include <assert.h>
static void unchecked(void) { assert(puts("not evaluated") < 0); }
#undef NDEBUG
#include <assert.h>

int main(void) {
  int *zeros = calloc(4, sizeof *zeros), copy[4];
  assert(zeros && zeros[3] == 0);
  unchecked();
  memset(zeros, 1, 2 * sizeof(int));
  memmove(zeros + 1, zeros, 3 * sizeof(int));
  memcpy(copy, zeros, sizeof copy);
  printf("%x %d %d\n", copy[2], memcmp(copy, zeros, sizeof copy), abs(-4));
  free(zeros);
  srand(7);
  printf("%d %d\n", rand() % 1000, RAND_MAX);
  printf("%5d|%-5d|%05d|%c|%3s|%%\n", 42, 42, 42, 'x', "y");
  exit(EXIT_FAILURE);
}
