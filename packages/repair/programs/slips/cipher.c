// input: 3 Auzure
// input: 1 EmU
// input: 10 quiz
// input: 2 TOMB
// slip missing-term: (s[i] - 'a' + key) % 26 + 'a' ⇒ s[i] + key
// slip forgotten-value:  || tolower(s[i]) == 'u' ⇒
// slip letter-case: tolower(s[i]) == 'a' || tolower(s[i]) == 'e' || tolower(s[i]) == 'u' ⇒ s[i] == 'a' || s[i] == 'e' || s[i] == 'u'
// slip if-or-loop: while (key % 2 ⇒ if (key % 2
// slip extra-else: ↵    if (islower ⇒ ↵    else if (islower
// slip not-kept: int vowels = 0;↵  for (int i = 0; s[i]; i++) { ⇒ int vowels = 0;↵  for (int i = 0; s[i]; i++) {↵    vowels = 0;
#include <ctype.h>
#include <stdio.h>

int main(void) {
  char s[20];
  int key;
  scanf("%d %s", &key, s);
  int vowels = 0;
  for (int i = 0; s[i]; i++) {
    if (tolower(s[i]) == 'a' || tolower(s[i]) == 'e' || tolower(s[i]) == 'u') vowels++;
    if (islower(s[i])) s[i] = (s[i] - 'a' + key) % 26 + 'a';
  }
  key += 2;
  while (key % 2 == 0) key /= 2;
  printf("%s %d %d\n", s, vowels, key);
  return 0;
}
