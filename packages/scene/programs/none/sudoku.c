#include <stdio.h>

int board[4][4] = {{0, 0, 0, 0}, {0, 4, 0, 2}, {2, 0, 4, 0}, {0, 3, 0, 1}};

int fits(int r, int c, int digit) {
    for (int i = 0; i < 4; i++)
        if (board[r][i] == digit || board[i][c] == digit) return 0;
    return 1;
}

int fill(int r, int c) {
    if (c == 4) return r == 3 || fill(r + 1, 0);
    if (board[r][c]) return fill(r, c + 1);
    for (int digit = 1; digit <= 4; digit++) {
        if (!fits(r, c, digit)) continue;
        board[r][c] = digit;
        if (fill(r, c + 1)) return 1;
        board[r][c] = 0;
    }
    return 0;
}

int main(void) {
    printf("%d\n", fill(0, 0));
    return 0;
}
