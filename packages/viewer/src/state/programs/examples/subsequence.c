#include <stdio.h>

char a[] = "MAZE";
char b[] = "AMAZED";
int len[5][7];

int Max(int x, int y) { return x > y ? x : y; }

int main(void) {
  for (int i = 1; i <= 4; i++) {
    for (int j = 1; j <= 6; j++) {
      if (a[i - 1] == b[j - 1])
        len[i][j] = len[i - 1][j - 1] + 1;
      else
        len[i][j] = Max(len[i - 1][j],
                        len[i][j - 1]);
    }
  }
  printf("%d\n", len[4][6]);
  return 0;
}
