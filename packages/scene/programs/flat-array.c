/* The maze is one flat array, and a cell is one number. */
#include <stdio.h>
#define W 9
#define H 7

int cells[W * H] = {
    1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 0, 0, 0, 1, 0, 0, 0, 1,
    1, 0, 1, 0, 1, 0, 1, 0, 1,
    1, 0, 1, 0, 0, 0, 1, 0, 1,
    1, 0, 1, 1, 1, 0, 1, 0, 1,
    1, 0, 0, 0, 1, 0, 0, 0, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1,
};

int main(void) {
    int queue[W * H], parent[W * H], head = 0, tail = 0;
    int offsets[] = {1, W, -1, -W};
    char seen[W * H] = {0};
    int start = W + 1, goal = 5 * W + 7;
    seen[start] = 1;
    parent[start] = -1;
    queue[tail++] = start;
    while (head < tail) {
        int at = queue[head++];
        if (at == goal) break;
        for (int i = 0; i < 4; i++) {
            int to = at + offsets[i];
            if (cells[to] == 1 || seen[to]) continue;
            seen[to] = 1;
            parent[to] = at;
            queue[tail++] = to;
        }
    }
    for (int at = goal; at >= 0; at = parent[at]) printf("(%d,%d)", at / W, at % W);
    return 0;
}
