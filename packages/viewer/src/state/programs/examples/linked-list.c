#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
  int value;
  struct Node *next;
} Node;

Node *Prepend(Node *head, int value) {
  Node *node = malloc(sizeof(Node));
  node->value = value;
  node->next = head;
  return node;
}

Node *Reverse(Node *rest) {
  Node *done = NULL;
  while (rest != NULL) {
    Node *node = rest;
    rest = node->next;
    node->next = done;
    done = node;
  }
  return done;
}

int main(void) {
  Node *list = NULL;
  for (int i = 3; i >= 1; i--)
    list = Prepend(list, i);
  list = Reverse(list);
  while (list != NULL) {
    Node *first = list;
    printf("%d\n", first->value);
    list = first->next;
    free(first);
  }
  return 0;
}
