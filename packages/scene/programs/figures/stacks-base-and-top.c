#include <stdio.h>
#include <stdlib.h>

typedef struct {
  int *base;
  int *top;
  int size;
} SqStack;

void Init(SqStack *S) {
  S->base = malloc(100 * sizeof(int));
  S->top = S->base;
  S->size = 100;
}

void Push(SqStack *S, int e) {
  *S->top++ = e;
}

void Pop(SqStack *S, int *e) {
  *e = *--S->top;
}

int main() {
  SqStack S;
  int n = 1348, e;
  Init(&S);
  while (n) {
    Push(&S, n % 8);
    n /= 8;
  }
  while (S.top != S.base) {
    Pop(&S, &e);
    printf("%d", e);
  }
  free(S.base);
}
