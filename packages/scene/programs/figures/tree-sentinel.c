#include <stdlib.h>

typedef struct N {
    int key;

    enum { RED, BLACK } colour;
    struct N *left, *right, *p;
} N;

typedef struct {
    N *root, *nil;
} Tree;

void insert(Tree *t, int key) {
    N *y = t->nil, *x = t->root, *z = malloc(sizeof(N));
    while (x != t->nil) {
        y = x;
        x = key < x->key ? x->left : x->right;
    }
    *z = (N){key, y == t->nil ? BLACK : RED, t->nil, t->nil, y};
    if (y == t->nil)
        t->root = z;
    else if (key < y->key)
        y->left = z;
    else
        y->right = z;
}

int main(void) {
    Tree t;
    t.root = t.nil = calloc(1, sizeof(N));
    int keys[] = {41, 38, 50, 12, 45, 60};
    for (int i = 0; i < 6; i++)
        insert(&t, keys[i]);
}
