#include <stdio.h>
#include <stdlib.h>

typedef struct Node Node;
struct Node {
  int value;
  Node *next;
};

struct Packet {
  int length;
  char bytes[];
};

static void insert(Node **link, int value) {
  while (*link && (*link)->value < value) link = &(*link)->next;
  Node *node = malloc(sizeof *node);
  *node = (Node){value, *link};
  *link = node;
}

int main(void) {
  Node *head = NULL;
  for (int i = 1; i < 7; i++) insert(&head, i * 3 % 7);
  Node *second = head->next;
  Node *third = head->next = head->next->next;
  printf("%d %d: ", second->value, third->value);
  free(second);
  for (Node *next; head; head = next) {
    printf("%d ", head->value);
    next = head->next;
    free(head);
  }
  struct Packet *packet = malloc(sizeof *packet + 3);
  packet->bytes[2] = 'p';
  printf("%zu %c\n", sizeof *packet, packet->bytes[2]);
  free(packet);
  return 0;
}
