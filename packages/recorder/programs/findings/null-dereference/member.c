#include <stddef.h>

struct Node { int row; struct Node *next; };

int main(void) {
  struct Node last = {0, NULL};
  return last.next->next != NULL; // finding: null-dereference
}
