// input: 3
// input: 2
// input: 4
// slip not-undone: ↵    used[v] = 0; ⇒
// slip wrong-undo: used[v] = 0; ⇒ used[depth] = 0;
// slip not-undone: ↵    sum -= v * depth; ⇒
// slip step-in-expression: depth + 1 ⇒ depth++
// slip not-marked: ↵    used[v] = 1; ⇒
// slip saved-pointer: for (int i = 0; i < n; i++) best[i] = order[i]; ⇒ best = order;
// slip extra-condition: v <= n; ⇒ v <= n && count < 3;
#include <stdio.h>
#include <stdlib.h>

int n, count, sum, most = -1, used[9], order[9], *best;

void arrange(int depth) {
  if (depth == n) {
    count++;
    if (sum > most) {
      most = sum;
      for (int i = 0; i < n; i++) best[i] = order[i];
    }
    return;
  }
  for (int v = 1; v <= n; v++) {
    if (used[v]) continue;
    used[v] = 1;
    order[depth] = v;
    sum += v * depth;
    arrange(depth + 1);
    sum -= v * depth;
    used[v] = 0;
  }
}

int main(void) {
  scanf("%d", &n);
  best = malloc(n * sizeof *best);
  arrange(0);
  printf("%d orders, best %d:", count, most);
  for (int i = 0; i < n; i++) printf(" %d", best[i]);
  return 0;
}
