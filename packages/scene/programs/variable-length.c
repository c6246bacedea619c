/* A variable-length maze, and a stack that holds waiting cells and not the route. */
#include <stdio.h>

int reach(int n, int m, int maze[n][m]) {
    int stack[100][2], steps[n][m], sp = 0;
    stack[sp][0] = 0;
    stack[sp][1] = 0;
    sp++;
    steps[0][0] = 1;
    maze[0][0] = 5;
    while (sp) {
        sp--;
        int r = stack[sp][0], c = stack[sp][1];
        if (r == n - 1 && c == m - 1) return steps[r][c];
        int around[4][2] = {{r - 1, c}, {r, c + 1}, {r + 1, c}, {r, c - 1}};
        for (int k = 0; k < 4; k++) {
            int nr = around[k][0], nc = around[k][1];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || maze[nr][nc] != 0) continue;
            maze[nr][nc] = 5;
            steps[nr][nc] = steps[r][c] + 1;
            stack[sp][0] = nr;
            stack[sp][1] = nc;
            sp++;
        }
    }
    return 0;
}

int main(void) {
    int n, m;
    scanf("%d%d", &n, &m);
    int maze[n][m];
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &maze[r][c]);
    printf("%d cells", reach(n, m, maze));
    return 0;
}
