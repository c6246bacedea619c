#include <stdio.h>
char name[] = "ABC";

void h(int n, int a, int b, int c) {
  if (!n) return;
  h(n - 1, a, c, b);
  printf("%c->%c\n", name[a], name[c]);
  h(n - 1, b, a, c);
}

int main() {
  h(3, 0, 1, 2);
}
