#include <stdio.h>
#include <stdlib.h>

typedef struct Node { int x, y; struct Node *next; } Node;

int main(void) {
    Node *head = NULL;
    for (int i = 0; i < 10; i++) {
        Node *node = malloc(sizeof *node);
        *node = (Node){i / 2, (i + 1) / 2, head};
        head = node;
    }
    while (head) {
        Node *next = head->next;
        printf("%d %d\n", head->x, head->y);
        free(head);
        head = next;
    }
    return 0;
}
