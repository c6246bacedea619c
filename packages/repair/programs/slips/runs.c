// input: aabccc
// input: xyyz
// input: qqqq
// slip last-group: ↵  printf("%c%d", s[i - 1], run);↵  return ⇒ ↵  return
// slip not-reset: ↵      run = 0; ⇒
#include <stdio.h>

int main(void) {
  char s[20];
  int i, run = 0;
  scanf("%s", s);
  for (i = 0; s[i]; i++) {
    if (i > 0 && s[i] != s[i - 1]) {
      printf("%c%d", s[i - 1], run);
      run = 0;
    }
    run++;
  }
  printf("%c%d", s[i - 1], run);
  return 0;
}
