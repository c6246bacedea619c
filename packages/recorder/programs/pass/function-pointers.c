#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef int (*Operation)(int, int);
typedef struct {
  const char *name;
  Operation apply;
} Named;

static int add(int a, int b) { return a + b; }
static int subtract(int a, int b) { return a - b; }
static Named table[] = {{"add", add}, {"subtract", &subtract}, {"none", NULL}};

static int (*choose(int which))(int, int) { return which ? subtract : add; }

static int fold(int step(int, int), const int *items, int count) {
  return count == 1 ? *items : step(fold(step, items, count - 1), items[count - 1]);
}

int main(void) {
  for (Named *each = table; each->apply; each++)
    printf("%s %d %d\n", each->name, each->apply(7, 2), (**each->apply)(1, 1));
  printf("%d %d %d\n", choose(1)(9, 4), choose(0) == add, fold(subtract, (int[]){9, 2, 3}, 3));

  double (*root)(double) = sqrt;
  int (*change[])(int) = {toupper, tolower};
  void (*release)(void *) = free;
  size_t (*length)(const char *) = strlen;
  release(malloc(1));
  printf("%g %c%c %zu\n", root(6.25), change[0]('a'), change[1]('B'), length("four"));
  return 0;
}
