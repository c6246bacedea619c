#include <stdio.h>

int pegs[3][6] = {{5, 4, 3, 2, 1}}, heights[3] = {5};

void hanoi(int n, int from, int to, int spare) {
    if (n == 0) return;
    hanoi(n - 1, from, spare, to);
    pegs[to][heights[to]++] = pegs[from][--heights[from]];
    printf("%d to %d\n", from, to);
    hanoi(n - 1, spare, to, from);
}

int main(void) {
    hanoi(5, 0, 2, 1);
    return 0;
}
