#include <stdlib.h>

struct Node { struct Node *next; } *head;
int *top;

int main(void) {
  head = malloc(sizeof *head);
  head->next = calloc(1, sizeof *head);
  top = (int *)malloc(16) + 2;
  int *local = malloc(4);
  exit(local == NULL);
}
