#include <stdio.h>
int cost[4][4] = {{9, 2, 7, 8}, {6, 4, 3, 7}, {5, 8, 1, 8}, {7, 6, 9, 4}}, used[4], best = 99;

void give(int i, int sum) {
    if (i == 4) {
        if (sum < best)
            best = sum;
        return;
    }
    for (int j = 0; j < 4; j++)
        if (!used[j]) {
            used[j] = 1;
            give(i + 1, sum + cost[i][j]);
            used[j] = 0;
        }
}

int main(void) {
    give(0, 0);
    printf("%d\n", best);
}
