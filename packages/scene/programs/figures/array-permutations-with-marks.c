#include <stdio.h>
int n = 4, a[15], book[15];

void dfs(int step) {
  if (step == n + 1) {
    for (int i = 1; i <= n; i++)
      printf("%d", a[i]);
    puts("");
    return;
  }
  for (int i = 1; i <= n; i++)
    if (!book[i]) {
      a[step] = i;
      book[i] = 1;
      dfs(step + 1);
      book[i] = 0;
    }
}

int main() {
  dfs(1);
}
