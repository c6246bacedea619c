// input: 4 3 9 2 7
// input: 3 -5 -2 -8
// input: 1 6
// input: 5 1 1 4 4 10
// slip boundary: int i = 0; i < n; i++) { ⇒ int i = 0; i <= n; i++) {
// slip no-start-value: sum = 0, ⇒ sum,
// slip wrong-start: most = a[0] ⇒ most = 0
// slip integer-division: (double)sum / n ⇒ sum / n
// slip overwrites: sum += a[i] ⇒ sum = a[i]
// slip missing-address: &n ⇒ n
// slip reversed-test: a[i] > most ⇒ a[i] < most
// slip stray-semicolon: if (a[i] % 2 != 0) ⇒ if (a[i] % 2 != 0);
// slip sign: % 2 != 0 ⇒ % 2 == 1
// slip missing-braces: most) {↵      most = a[i];↵      at = i;↵    } ⇒ most)↵      most = a[i];↵      at = i;
// slip conversion: %.2f ⇒ %f
// slip text: "Largest: %d at %d\n" ⇒ "largest is %d at %d\n"
// slip narrow-type: double mean ⇒ int mean
// slip missing-update: ↵      most = a[i]; ⇒
// slip swapped: most, at) ⇒ at, most)
#include <stdio.h>

int main(void) {
  int n, a[20];
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  int sum = 0, odd = 0, at = 0, most = a[0];
  for (int i = 0; i < n; i++) {
    sum += a[i];
    if (a[i] % 2 != 0)
      odd++;
    if (a[i] > most) {
      most = a[i];
      at = i;
    }
  }
  double mean = (double)sum / n;
  printf("Largest: %d at %d\n", most, at);
  printf("%d odd, mean %.2f\n", odd, mean);
  return 0;
}
