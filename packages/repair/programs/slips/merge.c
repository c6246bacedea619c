// input: 2 8 9 3 1 2 8
// input: 3 1 5 5 2 5 7
// input: 1 4 2 4 6
// slip rest-of-list: ↵  while (i < n) c[k++] = a[i++];↵  while (j < m) c[k++] = b[j++]; ⇒
// slip skipped-element: ↵      i--; ⇒
#include <stdio.h>

int main(void) {
  int a[5], b[5], c[10], n, m, i, j, k = 0;
  scanf("%d", &n);
  for (i = 0; i < n; i++) scanf("%d", &a[i]);
  scanf("%d", &m);
  for (j = 0; j < m; j++) scanf("%d", &b[j]);
  i = j = 0;
  while (i < n && j < m) {
    if (a[i] <= b[j]) c[k++] = a[i++];
    else c[k++] = b[j++];
  }
  while (i < n) c[k++] = a[i++];
  while (j < m) c[k++] = b[j++];
  for (i = 1; i < k; i++)
    if (c[i] == c[i - 1]) {
      for (j = i; j < k; j++) c[j - 1] = c[j];
      k--;
      i--;
    }
  for (i = 0; i < k; i++) printf("%d ", c[i]);
  return 0;
}
