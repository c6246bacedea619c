#include <stdio.h>

struct T {
  int n;
  int disk[6];
} t[3] = {{3, {3, 2, 1}}};

void mv(int a, int b) {
  t[b].disk[t[b].n] = t[a].disk[t[a].n - 1];
  t[b].n++;
  t[a].n--;
}

void h(int n, int a, int b, int c) {
  if (n == 1) {
    mv(a, c);
    return;
  }
  h(n - 1, a, c, b);
  mv(a, c);
  h(n - 1, b, a, c);
}

int main() {
  h(3, 0, 1, 2);
}
