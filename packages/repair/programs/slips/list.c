// input: 3 5 1 4
// input: 1 8
// input: 4 2 2 9 3
// slip dropped-result: list = insert(list, x) ⇒ insert(list, x)
// slip dropped-result: head->next = insert ⇒ insert
// slip off-by-one: at != NULL ⇒ at->next != NULL
// slip lost-value: Node *next = list->next;↵    free(list);↵    list = next; ⇒ free(list);↵    list = list->next;
// slip too-small: sizeof(Node) ⇒ sizeof(Node *)
// slip returned-value: head->value + total ⇒ total
// slip order: head == NULL || value < head->value ⇒ value < head->value || head == NULL
// slip missing-return: ↵  return head; ⇒
#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
  int value;
  struct Node *next;
} Node;

Node *insert(Node *head, int value) {
  if (head == NULL || value < head->value) {
    Node *made = malloc(sizeof(Node));
    made->value = value;
    made->next = head;
    return made;
  }
  head->next = insert(head->next, value);
  return head;
}

int total(Node *head) {
  if (head == NULL) return 0;
  return head->value + total(head->next);
}

int main(void) {
  int n, x;
  Node *list = NULL;
  scanf("%d", &n);
  while (n-- > 0) {
    scanf("%d", &x);
    list = insert(list, x);
  }
  for (Node *at = list; at != NULL; at = at->next) printf("%d ", at->value);
  printf("= %d\n", total(list));
  while (list != NULL) {
    Node *next = list->next;
    free(list);
    list = next;
  }
  return 0;
}
