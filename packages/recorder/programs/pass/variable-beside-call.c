#include <stdio.h>

int steps, cells[2];
unsigned bits;
long wide;
double real;
struct { int top; } stack;

static int walk(void) {
  steps += 10, bits += 10, wide += 10, real += 10, cells[0] += 10, stack.top += 10;
  return 3;
}

static int bump(int *n) { return ++*n; }

#define SHOW(e) steps = bits = wide = real = cells[0] = stack.top = 1, printf(#e " = %g\n", (double)(e))

int main(void) {
  SHOW(steps + walk()); SHOW(steps * walk()); SHOW(steps - walk()); SHOW(steps / walk());
  SHOW(steps & walk()); SHOW(steps | walk()); SHOW(steps ^ walk()); SHOW(steps << walk());
  SHOW(steps < walk()); SHOW(steps >= walk()); SHOW(steps == walk() + 8); SHOW(walk() + steps);
  SHOW(steps + 2 * walk()); SHOW(steps + walk() + walk()); SHOW(steps = steps + walk());
  SHOW(bits + walk()); SHOW(wide + walk()); SHOW(real * walk()); SHOW(steps + (long)walk());
  SHOW(cells[0] + walk()); SHOW(stack.top + walk()); SHOW(2 * steps + walk());
  SHOW(-steps + walk()); SHOW(-steps * walk());
  int local = 1;
  printf("%d\n", local + bump(&local));
  return 0;
}
