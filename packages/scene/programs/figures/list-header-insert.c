#include <stdio.h>
#include <stdlib.h>

typedef struct LNode {
    int data;
    struct LNode *next;
} LNode, *LinkList;

void insert(LinkList L, int e) {
    LNode *p = L;
    while (p->next && p->next->data < e)
        p = p->next;
    LNode *s = malloc(sizeof(LNode));
    s->data = e;
    s->next = p->next;
    p->next = s;
}

void erase(LinkList *L, int e) {
    LNode **pp = &(*L)->next;
    while (*pp && (*pp)->data != e)
        pp = &(*pp)->next;
    LNode *q = *pp;
    *pp = q->next;
    free(q);
}

int main(void) {
    LinkList L = malloc(sizeof(LNode));
    L->next = NULL;
    insert(L, 30);
    insert(L, 10);
    insert(L, 40);
    insert(L, 20);
    erase(&L, 30);
    for (LNode *p = L->next; p; p = p->next)
        printf("%d ", p->data);
}
