#include <stdio.h>

int peg[3][8];
int top[3];

void Move(int from, int to) {
  int disc = peg[from][--top[from]];
  peg[to][top[to]++] = disc;
  printf("%d: %c -> %c\n", disc, 'A' + from, 'A' + to);
}

void Hanoi(int n, int from, int via, int to) {
  if (n > 1) Hanoi(n - 1, from, to, via);
  Move(from, to);
  if (n > 1) Hanoi(n - 1, via, from, to);
}

int main(void) {
  for (int disc = 3; disc > 0; disc--)
    peg[0][top[0]++] = disc;
  Hanoi(3, 0, 1, 2);
  return 0;
}
