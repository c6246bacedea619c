// input: 10
// input: 30
// input: 2
// slip not-reset: int count = 0, digits;↵  for (int k = 0; k <= n; k++) {↵    digits = 0; ⇒ int count = 0, digits = 0;↵  for (int k = 0; k <= n; k++) {
// slip early-answer: return 0;↵  }↵  return 1; ⇒ return 0;↵    else return 1;↵  }↵  return 1;
// slip special-case: ↵  if (n < 2) return 0; ⇒
// slip wrong-jump: continue; ⇒ break;
// slip missing-step: ↵      rest /= 10; ⇒
// slip operator: rest % 10 ⇒ rest / 10
// slip boundary: d * d <= n ⇒ d * d < n
// slip misplaced: digits);↵  }↵  printf("%d primes\n", count); ⇒ digits);↵    printf("%d primes\n", count);↵  }
// slip off-by-one: int d = 2 ⇒ int d = 1
// slip comparison-as-statement: digits = 0; ⇒ digits == 0;
#include <stdio.h>

int isPrime(int n) {
  if (n < 2) return 0;
  for (int d = 2; d * d <= n; d++) {
    if (n % d == 0) return 0;
  }
  return 1;
}

int main(void) {
  int n;
  scanf("%d", &n);
  int count = 0, digits;
  for (int k = 0; k <= n; k++) {
    digits = 0;
    if (isPrime(k) == 0) continue;
    int rest = k;
    while (rest > 0) {
      digits += rest % 10;
      rest /= 10;
    }
    count++;
    printf("%d %d\n", k, digits);
  }
  printf("%d primes\n", count);
  return 0;
}
