#include <stddef.h>

struct Node { int row; struct Node *next; };

int main(void) {
  struct Node *node = NULL;
  if (node && node->row) return 1;
  int size = sizeof *node + offsetof(struct Node, next);
  return node ? node->row : size - 24;
}
