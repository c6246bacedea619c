#include <stdlib.h>

typedef struct { int *items; int *top; } Stack;
typedef struct Node { struct Node *next; int cell; } Node;

void mark(Stack byValue) { byValue.items[0]++; }

Stack create(void) {
  Stack fresh = {malloc(16), NULL};
  fresh.items[0] = 0;
  return fresh;
}

int main(void) {
  Stack path = create();
  mark(path);
  int *plain = path.items;
  plain[0] = 5;

  // While two hold it, nothing that had a value changes.
  Stack best = path;
  path.items[0] = 5;
  path.items[1] = 6;
  best.items = NULL;
  path.items[0] = 7;

  // A textbook stack starts with its top at its base.
  path.top = path.items;
  *path.top = 8;

  Node *node = calloc(1, sizeof *node);
  Node first = {node, 0}, second = {node, 0};
  first.next->cell = 1;
  free(second.next);
  free(path.items);
}
