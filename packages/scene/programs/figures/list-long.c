#include <stdlib.h>

struct n {
    int v;
    struct n *next;
};

int main(void) {
    struct n *head = 0;
    for (int i = 0; i < 600; i++) {
        struct n *x = malloc(sizeof *x);
        x->v = i;
        x->next = head;
        head = x;
    }
    long s = 0;
    for (struct n *p = head; p; p = p->next)
        s += p->v;
    return s == 0;
}
