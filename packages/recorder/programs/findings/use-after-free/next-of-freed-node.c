#include <stdlib.h>

struct Node { struct Node *next; };

int main(void) {
  struct Node *head = calloc(1, sizeof *head);
  for (struct Node *node = head; node; node = node->next) // finding: use-after-free
    free(node);
}
