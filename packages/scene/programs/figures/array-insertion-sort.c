#include <stdio.h>

void sort(int *a, int n) {
  for (int i = 1; i < n; i++) {
    int k = a[i], j = i - 1;
    while (j >= 0 && a[j] > k) {
      a[j + 1] = a[j];
      j--;
    }
    a[j + 1] = k;
  }
}

int main() {
  int v[8] = {9, 8, 7, 6, 5, 4, 3, 2};
  sort(v, 8);
  printf("%d\n", v[0]);
}
