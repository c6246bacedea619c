// The best choice is items 0, 1 and 4.
// Why does this program print none?
#include <stdio.h>

#define N 5

int weight[N] = {2, 2, 6, 5, 4};
int value[N] = {6, 3, 5, 4, 6};
int take[N];
int *best;
int bestValue = 0;

void Choose(int i, int room, int total) {
  if (i == N) {
    if (total > bestValue) {
      bestValue = total;
      best = take;
    }
    return;
  }
  if (weight[i] <= room) {
    take[i] = 1;
    Choose(i + 1, room - weight[i],
           total + value[i]);
    take[i] = 0;
  }
  Choose(i + 1, room, total);
}

int main(void) {
  Choose(0, 10, 0);
  printf("value %d, items:", bestValue);
  for (int i = 0; i < N; i++)
    if (best[i]) printf(" %d", i);
  printf("\n");
  return 0;
}
