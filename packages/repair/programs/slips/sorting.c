// input: 5 4 1 3 9 2 9
// input: 4 8 6 7 5 5
// input: 3 1 2 3 7
// input: 6 9 8 7 3 2 1 3
// slip passed-by-value: int *x, int *y) {↵  int t = *x;↵  *x = *y;↵  *y = t; ⇒ int x, int y) {↵  int t = x;↵  x = y;↵  y = t; ¦ &a[j], &a[j + 1] ⇒ a[j], a[j + 1]
// slip lost-value: int t = *x;↵  *x = *y;↵  *y = t; ⇒ *x = *y;↵  *y = *x;
// slip pointer-for-value: int t = *x;↵  *x = *y;↵  *y = t; ⇒ int *t = x;↵  x = y;↵  y = t;
// slip wrong-variable: j < n - 1 - i; j++ ⇒ j < n - 1 - i; i++
// slip brackets: (low + high) / 2 ⇒ low + high / 2
// slip dropped-result: return find(a, key, low, mid - 1);↵  return find ⇒ find(a, key, low, mid - 1);↵  else find
// slip missing-base-case: ↵  if (low > high) return -1; ⇒
// slip off-by-one: mid + 1 ⇒ mid
// slip returned-value: return mid; ⇒ return key;
// slip text: "%d ", a[i] ⇒ "%d", a[i]
// slip too-small: a[10] ⇒ a[5]
// slip off-by-one: int i = 0; i < n; i++) printf ⇒ int i = 1; i <= n; i++) printf
#include <stdio.h>

void swap(int *x, int *y) {
  int t = *x;
  *x = *y;
  *y = t;
}

int find(int a[], int key, int low, int high) {
  if (low > high) return -1;
  int mid = (low + high) / 2;
  if (a[mid] == key) return mid;
  if (a[mid] > key) return find(a, key, low, mid - 1);
  return find(a, key, mid + 1, high);
}

int main(void) {
  int n, key, a[10];
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  scanf("%d", &key);
  for (int i = 0; i < n - 1; i++)
    for (int j = 0; j < n - 1 - i; j++)
      if (a[j] > a[j + 1]) swap(&a[j], &a[j + 1]);
  for (int i = 0; i < n; i++) printf("%d ", a[i]);
  printf("\n%d\n", find(a, key, 0, n - 1));
  return 0;
}
