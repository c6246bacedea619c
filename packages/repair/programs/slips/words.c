// input: 2↵level 42
// input: 1↵An apple 7 a day
// input: 3↵stop
// input: 0↵noon
// slip unterminated: ↵  back[n] = '\0'; ⇒
// slip string-compare: strcmp(line, back) == 0 ⇒ line == back
// slip digit-character: c - '0' ⇒ c
// slip chained-comparison: c == 'a' || c == 'e' || c == 'o' ⇒ c == 'a' || 'e' || 'o'
// slip chained-comparison: '0' <= c && c <= '9' ⇒ '0' <= c <= '9'
// slip reading: ↵  getchar(); ⇒
// slip reading: ↵  line[strcspn(line, "\n")] = '\0'; ⇒
// slip off-by-one: n - 1 - i ⇒ n - i
// slip wrong-function: tolower( ⇒ toupper(
// slip and-or: c && c <= '9' ⇒ c || c <= '9'
// slip text: "palindrome" ⇒ "Palindrom"
// slip wrong-function: strlen(line) ⇒ sizeof(line)
#include <ctype.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  char line[40], back[40];
  int total, vowels = 0;
  scanf("%d", &total);
  getchar();
  fgets(line, sizeof line, stdin);
  line[strcspn(line, "\n")] = '\0';
  int n = strlen(line);
  for (int i = 0; i < n; i++) {
    char c = tolower(line[i]);
    if (c == 'a' || c == 'e' || c == 'o') vowels++;
    if ('0' <= c && c <= '9') total += c - '0';
    back[i] = line[n - 1 - i];
  }
  back[n] = '\0';
  printf("[%s] %d %d\n", back, vowels, total);
  if (strcmp(line, back) == 0) puts("palindrome");
  return 0;
}
