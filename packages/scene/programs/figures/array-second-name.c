#include <stdio.h>

int main() {
  int a[4] = {4, 3, 2, 1};
  int *b = a;
  for (int i = 0; i < 2; i++) {
    int t = a[i];
    a[i] = a[3 - i];
    a[3 - i] = t;
  }
  for (int i = 0; i < 4; i++)
    printf("%d", b[i]);
}
