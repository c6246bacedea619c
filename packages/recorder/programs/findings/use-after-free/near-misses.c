#include <stdlib.h>

struct Node { struct Node *next; };

int main(void) {
  struct Node *head = malloc(sizeof *head);
  head->next = calloc(1, sizeof *head);
  for (struct Node *node = head, *next; node; node = next) {
    next = node->next;
    free(node);
  }
  struct Node *copied = head;

  // A realloc that fails leaves the block where it was.
  int *items = malloc(4);
  if (!realloc(items, (size_t)1 << 40)) *items = 1;
  free(items);
  return copied == NULL;
}
