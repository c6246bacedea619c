#include <stdio.h>

typedef struct {
  int r[21];
  int length;
} SqList;

int Partition(SqList *L, int low, int high) {
  L->r[0] = L->r[low];
  int k = L->r[low];
  while (low < high) {
    while (low < high && L->r[high] >= k)
      --high;
    L->r[low] = L->r[high];
    while (low < high && L->r[low] <= k)
      ++low;
    L->r[high] = L->r[low];
  }
  L->r[low] = L->r[0];
  return low;
}

void QSort(SqList *L, int low, int high) {
  if (low < high) {
    int p = Partition(L, low, high);
    QSort(L, low, p - 1);
    QSort(L, p + 1, high);
  }
}

int main() {
  SqList L = {{0, 49, 38, 65, 97, 76, 13, 27, 49}, 8};
  QSort(&L, 1, L.length);
  for (int i = 1; i <= 8; i++)
    printf("%d ", L.r[i]);
}
