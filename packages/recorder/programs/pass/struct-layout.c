#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

struct Route {
  char tag;
  union {
    long length;
    struct {
      short rows, cols;
    };
  };
  int cells[];
};

_Static_assert(sizeof(struct Route) == 16, "the flexible member takes no room");

static inline int first(const int items[static restrict 1]) { return *items; }

int main(int argc, char *argv[]) {
  struct Route *route = malloc(sizeof *route + 3 * sizeof(int));
  volatile int new = 3, class = 0;
  route->rows = 2;
  route->cols = 5;
  while (class < new) route->cells[class] = class + 10, class++;
  printf("%zu %zu %zu\n", offsetof(struct Route, cols), offsetof(struct Route, cells), _Alignof(long));
  printf("%d %d %d\n", route->rows * route->cols, first(route->cells + 2), argc + !argv[1]);
  struct Route *owner = (struct Route *)((char *)route->cells - offsetof(struct Route, cells));
  free(owner);
  return 0;
}
