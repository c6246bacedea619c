#include <stdlib.h>

typedef struct { int *items; int top; } Stack;
Stack best;

void push(Stack *s, int cell) {
  s->items[s->top++] = cell; // finding: shared-buffer
}

int main(void) {
  Stack path = {malloc(16), 0};
  push(&path, 1);
  best.items = path.items;
  path.top--;
  push(&path, 2);
  path.top--;
  push(&path, 3);
  free(path.items);
}
