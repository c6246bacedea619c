#include <stdio.h>

int total, top, cells[8];
long wide[8];

static int first(void) {
  putchar('f');
  total += 10;
  return 1;
}

static int second(void) {
  putchar('s');
  top++;
  return 2;
}

static int pair(int a, int b) {
  putchar('p');
  return a * 10 + b;
}

int main(void) {
  printf(" %d\n", pair(first(), second()));
  printf(" %d\n", first() - second());
  printf(" %d\n", pair(pair(1, 2), pair(3, 4)));
  cells[first()] = second();
  cells[first()] = second() + 1;
  cells[first()] = pair(second(), 0);
  cells[first()] += second();
  wide[first()] = second();
  printf(" %d\n", cells[1]);
  total = 1;
  total += first();
  printf(" %d\n", total);
  printf(" %d\n", total - first());
  printf(" %d %d %d\n", total, first(), total);
  top = 4;
  cells[top] = second();
  cells[top] = second() + 1;
  printf(" %d %d %d\n", cells[4], cells[5], cells[6]);
  return 0;
}
