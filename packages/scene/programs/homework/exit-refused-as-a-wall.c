/* The student's bug: the guard lets only '.' through, so the test for 'E' is never true. */
#include <stdio.h>
char g[4][6] = {"..#..", "#...#", "..#..", "#.#.E"};
int found;
void go(int r, int c) {
  if (r < 0 || c < 0 || r > 3 || c > 4 || g[r][c] != '.') return;
  if (g[r][c] == 'E') found = 1;
  g[r][c] = '*';
  go(r + 1, c);
  go(r, c + 1);
  go(r - 1, c);
  go(r, c - 1);
}
int main(void) {
  go(0, 0);
  puts(found ? "YES" : "NO");
}
