// input: 95 1 15
// input: 72 2 3
// input: 60 3 0
// input: 12 1 5
// input: 85 2 1
// slip falls-through: "one");↵    break; ⇒ "one");
// slip missing-else: else if (score >= 70) ⇒ if (score >= 70)
// slip narrow-type: long long product ⇒ int product ¦ %lld ⇒ %d
// slip brackets: ((x) * (x)) ⇒ x * x
// slip wrong-constant: PASS 60 ⇒ PASS 61
// slip wrong-start: product = 1 ⇒ product = 0
// slip hidden-variable: bonus = 5; ⇒ int bonus = 5;
// slip assignment-in-test: kind == 2 ⇒ kind = 2
// slip first-round: do {↵    length++;↵    n /= 10;↵  } while (n > 0); ⇒ while (n > 0) {↵    length++;↵    n /= 10;↵  }
// slip operator: score * score ⇒ score ^ 2
// slip stray-statement: int length = 0; ⇒ int length = 0;↵  printf("debug %d\n", n);
#include <stdio.h>

#define PASS 60
#define SQUARE(x) ((x) * (x))

int main(void) {
  int score, kind, n, bonus = 0;
  scanf("%d %d %d", &score, &kind, &n);
  if (score >= 90) puts("A");
  else if (score >= 70) puts("B");
  else if (score >= PASS) puts("C");
  else puts("F");
  switch (kind) {
  case 1:
    puts("one");
    break;
  case 2:
    puts("two");
    break;
  default:
    puts("many");
  }
  if (kind == 2) {
    bonus = 5;
  }
  long long product = 1;
  for (int i = 2; i <= n; i++) product *= i;
  int length = 0;
  do {
    length++;
    n /= 10;
  } while (n > 0);
  printf("%lld %d\n", product, length);
  printf("%d %d\n", SQUARE(bonus + 1), score * score);
  return 0;
}
