#include <stdio.h>
#include <stdlib.h>

typedef struct E {
    int key;
    char name[8];
    struct E *next;
} E;

E *bucket[4];

void put(int k) {
    E *e = calloc(1, sizeof(E));
    e->key = k;
    sprintf(e->name, "n%d", k);
    e->next = bucket[k % 4];
    bucket[k % 4] = e;
}

int has(int k) {
    for (E *e = bucket[k % 4]; e; e = e->next)
        if (e->key == k)
            return 1;
    return 0;
}

int main(void) {
    int keys[] = {12, 5, 9, 16, 7, 21};
    for (int i = 0; i < 6; i++)
        put(keys[i]);
    printf("%d %d\n", has(5), has(8));
}
