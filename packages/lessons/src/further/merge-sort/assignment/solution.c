#include <stdio.h>

int a[100];
int merged[100];

void Merge(int lo, int mid, int end) {
  int i = lo, j = mid, k = lo;
  while (i < mid && j < end) {
    if (a[i] <= a[j]) merged[k++] = a[i++];
    else merged[k++] = a[j++];
  }
  while (i < mid) merged[k++] = a[i++];
  while (j < end) merged[k++] = a[j++];
  for (k = lo; k < end; k++) a[k] = merged[k];
}

void Sort(int lo, int end) {
  if (end - lo < 2) return;
  int mid = (lo + end) / 2;
  Sort(lo, mid);
  Sort(mid, end);
  Merge(lo, mid, end);
}

int main(void) {
  int n = 0;
  while (n < 100 && scanf("%d", &a[n]) == 1) n++;
  Sort(0, n);
  for (int i = 0; i < n; i++)
    printf("%d ", a[i]);
  printf("\n");
  return 0;
}
