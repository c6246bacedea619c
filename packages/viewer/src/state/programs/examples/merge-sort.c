#include <stdio.h>

#define N 8

int a[N] = {38, 27, 43, 3, 9, 82, 10, 15};
int temp[N];

void Merge(int low, int mid, int high) {
  int i = low, j = mid + 1;
  for (int k = low; k <= high; k++) {
    if (j > high || (i <= mid && a[i] <= a[j]))
      temp[k] = a[i++];
    else
      temp[k] = a[j++];
  }
  for (int k = low; k <= high; k++)
    a[k] = temp[k];
}

void Sort(int low, int high) {
  if (low == high) return;
  int mid = (low + high) / 2;
  Sort(low, mid);
  Sort(mid + 1, high);
  Merge(low, mid, high);
}

int main(void) {
  Sort(0, N - 1);
  for (int i = 0; i < N; i++)
    printf("%d ", a[i]);
  printf("\n");
  return 0;
}
