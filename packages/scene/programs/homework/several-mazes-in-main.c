#include <stdio.h>

struct pt { int r, c, t; } q[200];
char room[12][12];
int seen[12][12];
const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

int main() {
  int R, C, tc = 0;
  while (scanf("%d %d", &R, &C) == 2 && R) {
    int f = 0, b = 0, res = -1;
    for (int i = 0; i < R; i++) {
      scanf("%s", room[i]);
      for (int j = 0; j < C; j++)
        if (room[i][j] == 'S') {
          q[b++] = (struct pt){i, j, 0};
          seen[i][j] = 1;
        }
    }
    while (f < b) {
      struct pt u = q[f++];
      if (room[u.r][u.c] == 'E') { res = u.t; break; }
      for (int k = 0; k < 4; k++) {
        int r = u.r + dr[k], c = u.c + dc[k];
        if (r < 0 || c < 0 || r >= R || c >= C) continue;
        if (room[r][c] == '#' || seen[r][c]) continue;
        seen[r][c] = 1;
        q[b++] = (struct pt){r, c, u.t + 1};
      }
    }
    if (res < 0) printf("Case %d: Trapped!\n", ++tc);
    else printf("Case %d: Escaped in %d minute(s).\n", ++tc, res);
  }
  return 0;
}
