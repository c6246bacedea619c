#include <stdio.h>

extern int later[];
int tentative;
int tentative;
static const int base = 40;
int derived = base + 2;
int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
int *middle = &grid[1][1], *end = grid[1] + 3;
long negative = -5;

struct Ring {
  struct Ring *next;
  short value;
} ring = {&ring, -3};

static int ticket(void) {
  static int next = 100, calls;
  static int *counter = &calls;
  return next++ + 1000 * ++*counter;
}

int main(void) {
  ticket();
  int tentative = 5;
  {
    extern int tentative;
    printf("%d ", tentative);
  }
  printf("%d %d %d %d\n", tentative, ticket(), derived, later[1]);
  printf("%d %d %ld %d\n", *middle, end[-1], negative, ring.next->next->value);
  return 0;
}

int later[] = {8, 9};
