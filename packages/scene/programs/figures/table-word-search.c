#include <stdio.h>
char b[3][5] = {"ABCE", "SFCS", "ADEE"};

int find(int r, int c, const char *w) {
    if (!*w)
        return 1;
    if (r < 0 || c < 0 || r > 2 || c > 3 || b[r][c] != *w)
        return 0;
    char k = b[r][c];
    b[r][c] = '#';
    int ok = find(r + 1, c, w + 1) || find(r - 1, c, w + 1) || find(r, c + 1, w + 1) ||
             find(r, c - 1, w + 1);
    b[r][c] = k;
    return ok;
}

int main() {
    printf("%d", find(0, 0, "ABCCED"));
}
