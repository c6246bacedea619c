#include <stdio.h>

typedef struct {
  int d[10];
  int top;
  char name;
} Peg;

void push(Peg *p, int x) {
  p->top++;
  p->d[p->top] = x;
}

int pop(Peg *p) {
  int x = p->d[p->top];
  p->top--;
  return x;
}

void h(int n, Peg *a, Peg *b, Peg *c) {
  if (!n) return;
  h(n - 1, a, c, b);
  push(c, pop(a));
  h(n - 1, b, a, c);
}

int main() {
  Peg A = {{0}, -1, 'A'}, B = {{0}, -1, 'B'}, C = {{0}, -1, 'C'};
  for (int i = 3; i; i--)
    push(&A, i);
  h(3, &A, &B, &C);
}
