#include <stdio.h>

#define N 6

int edge[N][N] = {
  {0, 1, 1, 0, 0, 0},
  {1, 0, 1, 1, 0, 0},
  {1, 1, 0, 0, 1, 0},
  {0, 1, 0, 0, 1, 1},
  {0, 0, 1, 1, 0, 1},
  {0, 0, 0, 1, 1, 0},
};
int seen[N];

void Visit(int u) {
  seen[u] = 1;
  printf("%d ", u);
  for (int v = 0; v < N; v++)
    if (edge[u][v] && !seen[v]) Visit(v);
}

int main(void) {
  Visit(0);
  printf("\n");
  return 0;
}
