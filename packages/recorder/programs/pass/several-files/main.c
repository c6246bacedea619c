#include <stdio.h>

#include "cell.h"
#include "cell.h"

static int secret(void) { return 1; }
int *second = &steps[1];

int main(void) {
  extern int (*hook)(void);
  Cell cell = next(next(start));
  printf("%d %d %d %d %d\n", cell.row, cell.col, *second, bump(), secret());
  printf("%d %s %d\n", hook(), NAMES[1], lengthOf(theRoute()));
}
