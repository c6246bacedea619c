#include <stdio.h>
#include <stdlib.h>

typedef struct R {
    int id, seen;
    struct R *a, *b;
} R;

void walk(R *r) {
    if (!r || r->seen)
        return;
    r->seen = 1;
    printf("%d ", r->id);
    walk(r->a);
    walk(r->b);
}

R *room(int id) {
    R *r = calloc(1, sizeof(R));
    r->id = id;
    return r;
}

int main(void) {
    R *p = room(1), *q = room(2), *r = room(3), *s = room(4);
    p->a = q;
    p->b = r;
    q->a = s;
    r->b = s;
    s->b = p;
    walk(p);
}
