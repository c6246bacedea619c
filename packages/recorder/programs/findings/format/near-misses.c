#include <stdio.h>

int main(void) {
  float share;
  double exact;
  char mark;
  sscanf("1 2 3 #", "%f %lf %*d %c", &share, &exact, &mark);
  struct { char name[8]; short row; unsigned char wall; enum { UP } way; long steps[2]; } cell;
  void *anything = &cell.row;
  sscanf("ann bob 1 2 0 3", "%s %s %hd %hhu %d %lld", cell.name, &cell.name, anything, &cell.wall,
         &cell.way, cell.steps + 1);
  printf("%f %lf %d %c 100%%\n", share, exact, mark, 65);
}
