#include <stdlib.h>

struct n {
    int k;
    struct n *a, *b;
};

void add(struct n **p, int k) {
    if (!*p) {
        *p = calloc(1, sizeof **p);
        (*p)->k = k;
    } else
        add(k < (*p)->k ? &(*p)->a : &(*p)->b, k);
}

int main(void) {
    struct n *top = 0;
    for (int i = 1; i <= 6; i++)
        add(&top, i);
}
