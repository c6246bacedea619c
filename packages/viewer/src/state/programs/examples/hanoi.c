#include <stdio.h>

int moves = 0;

void Hanoi(int n, char from, char via, char to) {
  if (n > 1) Hanoi(n - 1, from, to, via);
  moves++;
  printf("%d: %c -> %c\n", n, from, to);
  if (n > 1) Hanoi(n - 1, via, from, to);
}

int main(void) {
  Hanoi(3, 'A', 'B', 'C');
  return 0;
}
