#include <stdio.h>

#define N 6

int a[N] = {6, 5, 2, 4, 1, 3};
int merged[N];

// Both lo..mid and mid+1..hi must be sorted.
void Merge(int lo, int mid, int hi) {
  int i = lo, j = mid + 1, k = lo;
  while (i <= mid && j <= hi) {
    if (a[i] <= a[j]) merged[k++] = a[i++];
    else merged[k++] = a[j++];
  }
  while (i <= mid) merged[k++] = a[i++];
  while (j <= hi) merged[k++] = a[j++];
  for (k = lo; k <= hi; k++) a[k] = merged[k];
}

// Sorts lo..hi, with both ends included.
void Sort(int lo, int hi) {
  if (lo >= hi) return;
  int mid = (lo + hi) / 2;
#if VARIANT_CORRECT
  Sort(lo, mid);
#elif VARIANT_OFF_BY_ONE
  Sort(lo, mid - 1);
#endif // VARIANT
  Sort(mid + 1, hi);
  Merge(lo, mid, hi);
}

int main(void) {
  Sort(0, N - 1);
  for (int i = 0; i < N; i++)
    printf("%d ", a[i]);
  printf("\n");
  return 0;
}
