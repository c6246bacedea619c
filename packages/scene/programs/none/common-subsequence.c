/* Goes from cell to neighbouring cell of a table, but the table has no walls. */
#include <stdio.h>

const char *s = "backtrack", *t = "bracket";
int memo[10][10];

int longest(int i, int j) {
    if (!s[i] || !t[j]) return 0;
    if (memo[i][j]) return memo[i][j];
    if (s[i] == t[j]) return memo[i][j] = 1 + longest(i + 1, j + 1);
    int down = longest(i + 1, j), right = longest(i, j + 1);
    return memo[i][j] = down > right ? down : right;
}

int main(void) {
    printf("%d\n", longest(0, 0));
    return 0;
}
