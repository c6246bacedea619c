#include "stdio.h"
#include "stdlib.h"

typedef struct node {
    int row, col;
    struct node *next;
} Node, *Link;

void push(Link *top, int row, int col) {
    Link new = (Link)malloc(sizeof(Node));
    new->row = row;
    new->col = col;
    new->next = *top;
    *top = new;
}

void pop(Link *top) {
    Link old = *top;
    *top = old->next;
    free(old);
}

Link reverse(Link p) {
    Link prev = NULL;
    while (p) {
        Link nx = p->next;
        p->next = prev;
        prev = p;
        p = nx;
    }
    return prev;
}

int **read_maze(int *h, int *w) {
    printf("rows and columns: ");
    scanf("%d %d", h, w);
    int **m = malloc(*h * sizeof(int *));
    for (int i = 0; i < *h; i++) {
        m[i] = malloc(*w * sizeof(int));
        for (int j = 0; j < *w; j++) scanf("%1d", &m[i][j]);
    }
    return m;
}

int main() {
    int h, w;
    int **m = read_maze(&h, &w);
    Link top = NULL;
    push(&top, 0, 0);
    m[0][0] = 2;  // 2 = on the way, 3 = dead end
    while (top != NULL && !(top->row == h - 1 && top->col == w - 1)) {
        int r = top->row, c = top->col;
        if (c + 1 < w && m[r][c + 1] == 0) c++;
        else if (r + 1 < h && m[r + 1][c] == 0) r++;
        else if (c > 0 && m[r][c - 1] == 0) c--;
        else if (r > 0 && m[r - 1][c] == 0) r--;
        else {
            m[r][c] = 3;
            pop(&top);
            continue;
        }
        m[r][c] = 2;
        push(&top, r, c);
    }
    if (top == NULL) printf("\nno way out\n");
    else printf("\nway out:\n");
    top = reverse(top);
    while (top) {
        printf("[%d,%d]%s", top->row, top->col, top->next ? "->" : "\n");
        pop(&top);
    }
    for (int i = 0; i < h; i++) free(m[i]);
    free(m);
    return 0;
}
