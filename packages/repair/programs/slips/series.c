// input: 3 9 7 0
// input: 10 4 6 2 0
// input: 1 2 5 0
// slip end-marker: ↵    if (x == 0) break; ⇒
// slip runner-up:  else if (x > second) second = x; ⇒
// slip out-of-date: ↵    gap = best - second; ⇒
#include <stdio.h>

int main(void) {
  int x = 1, count = 0, best = 0, second = 0;
  int gap = best - second;
  while (x != 0) {
    scanf("%d", &x);
    if (x == 0) break;
    count++;
    if (x > best) {
      second = best;
      best = x;
    } else if (x > second) second = x;
    printf("%d ", gap);
    gap = best - second;
  }
  printf("%d %d\n", count, second);
  return 0;
}
