#include <stdio.h>
#include <stdlib.h>

typedef struct T {
    int key, h;
    struct T *l, *r;
} T;

int H(T *t) {
    return t ? t->h : 0;
}

void fix(T *t) {
    t->h = 1 + (H(t->l) > H(t->r) ? H(t->l) : H(t->r));
}

T *right(T *y) {
    T *x = y->l;
    T *b = x->r;
    x->r = y;
    y->l = b;
    fix(y);
    fix(x);
    return x;
}

T *left(T *x) {
    T *y = x->r;
    T *b = y->l;
    y->l = x;
    x->r = b;
    fix(x);
    fix(y);
    return y;
}

T *add(T *t, int k) {
    if (!t) {
        t = calloc(1, sizeof(T));
        t->key = k;
        t->h = 1;
        return t;
    }
    if (k < t->key)
        t->l = add(t->l, k);
    else
        t->r = add(t->r, k);
    fix(t);
    int b = H(t->l) - H(t->r);
    if (b > 1) {
        if (k > t->l->key)
            t->l = left(t->l);
        return right(t);
    }
    if (b < -1) {
        if (k < t->r->key)
            t->r = right(t->r);
        return left(t);
    }
    return t;
}

int main(void) {
    T *root = NULL;
    for (int k = 1; k <= 12; k++)
        root = add(root, k * 7 % 13);
    printf("%d\n", root->key);
}
