/* Digs a random maze with one recursion, prints it, and solves it with another. */
#include <stdio.h>
#include <stdlib.h>
#define N 11

enum { WALL, ROAD, ROUTE, DEAD };
int maze[N][N];
const int DR[] = {0, 1, 0, -1}, DC[] = {1, 0, -1, 0};

void dig(int r, int c) {
    int roads = 0, first = rand() % 4;
    if (r < 1 || c < 1 || r > N - 2 || c > N - 2 || maze[r][c] == ROAD) return;
    for (int d = 0; d < 4; d++) roads += maze[r + DR[d]][c + DC[d]] == ROAD;
    if (roads > 1 || (r % 2 == 0 && c % 2 == 0)) return;
    maze[r][c] = ROAD;
    for (int d = first; d < first + 4; d++) dig(r + DR[d % 4], c + DC[d % 4]);
}

int solve(int r, int c) {
    maze[r][c] = ROUTE;
    int found = r == N - 2 && c == N - 2;
    for (int d = 0; d < 4 && !found; d++)
        if (maze[r + DR[d]][c + DC[d]] == ROAD) found = solve(r + DR[d], c + DC[d]);
    if (found) printf("(%d,%d)", r, c);
    else maze[r][c] = DEAD;
    return found;
}

int main(void) {
    dig(1, 1);
    for (int r = 0; r < N; r++, puts(""))
        for (int c = 0; c < N; c++) putchar(maze[r][c] == WALL ? '#' : '.');
    return !solve(1, 1);
}
