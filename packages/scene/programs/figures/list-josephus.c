#include <stdio.h>
#include <stdlib.h>

struct kid {
    int no;
    struct kid *next;
};

int main(void) {
    struct kid *first = malloc(sizeof *first), *p = first;
    first->no = 1;
    for (int i = 2; i <= 7; i++) {
        p->next = malloc(sizeof *p);
        p = p->next;
        p->no = i;
    }
    p->next = first;
    while (p->next != p) {
        p = p->next->next;
        struct kid *out = p->next;
        p->next = out->next;
        printf("%d ", out->no);
        free(out);
    }
    printf("%d\n", p->no);
}
