#include <stdio.h>

struct {
  int parent, size;
} sets[6];

int find(int x) { return sets[x].parent == x ? x : find(sets[x].parent); }

void join(int a, int b) {
  a = find(a);
  b = find(b);
  sets[a].parent = b;
  sets[b].size += sets[a].size;
}

int main(void) {
  for (int i = 0; i < 6; i++) sets[i].parent = i, sets[i].size = 1;
  join(0, 1);
  join(2, 1);
  join(3, 4);
  printf("%d\n", sets[find(0)].size);
  return 0;
}
