// input: 3 5
// input: 2 10
// slip odd-half: ↵  if (e % 2 == 1) return half * half * base; ⇒
#include <stdio.h>

int power(int base, int e) {
  if (e == 0) return 1;
  int half = power(base, e / 2);
  if (e % 2 == 1) return half * half * base;
  return half * half;
}

int main(void) {
  int base, e;
  scanf("%d %d", &base, &e);
  printf("%d\n", power(base, e));
  return 0;
}
