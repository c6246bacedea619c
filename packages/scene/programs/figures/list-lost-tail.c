#include <stdio.h>
#include <stdlib.h>

struct node {
    int data;
    struct node *next;
};
struct node *head;

void push(int x) {
    struct node *n = malloc(sizeof *n);
    n->data = x;
    n->next = head;
    head = n;
}

void after(struct node *p, int x) {
    struct node *n = malloc(sizeof *n);
    n->data = x;
    p->next = n;
    n->next = NULL;
}

int main(void) {
    for (int i = 4; i; i--)
        push(i);
    after(head->next, 9);
    for (struct node *p = head; p; p = p->next)
        printf("%d ", p->data);
}
