// input: 12 18
// input: 35 49
// input: 17 5
// slip missing-base-case: ↵  if (b == 0) return a; ⇒
#include <stdio.h>

int divisor(int a, int b) {
  if (b == 0) return a;
  return divisor(b, a % b);
}

int main(void) {
  int a, b;
  scanf("%d %d", &a, &b);
  printf("%d\n", divisor(a, b));
  return 0;
}
