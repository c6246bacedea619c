#include <stdlib.h>

struct trie {
    int end;
    struct trie *kid[26];
};

void add(struct trie *t, const char *s) {
    for (; *s; s++) {
        if (!t->kid[*s - 'a'])
            t->kid[*s - 'a'] = calloc(1, sizeof *t);
        t = t->kid[*s - 'a'];
    }
    t->end = 1;
}

int main(void) {
    struct trie *root = calloc(1, sizeof *root);
    add(root, "car");
    add(root, "cat");
    add(root, "do");
    add(root, "dog");
}
