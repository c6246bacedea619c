#include <stdio.h>

int main(void) {
  int n = 0;
again:
  if (++n < 3) goto again;
  for (int row = 0; row < 5; row++)
    for (int col = 0; col < 5; col++)
      if (row * col == 6) {
        printf("%d %d\n", row, col);
        goto found;
      }
  puts("none");
found:
  goto inside;
  while (n < 6) {
    int late = 9;
    printf("%d ", late);
  inside:
    late = n++;
    printf("%d\n", late);
  }
  goto end;
  puts("skipped");
end:;
  return n;
}
