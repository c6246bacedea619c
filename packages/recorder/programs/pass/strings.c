#include <stdio.h>
#include <string.h>

char global[] = "glo" "bal";
const char *names[] = {"north", "east", "出口" + 3};
char rows[2][5] = {"#.#", {"S..E"}};

int main(void) {
  char exact[3] = "abc", roomy[8] = "hi", copy[16];
  printf("%zu %zu %zu %zu\n", sizeof global, sizeof "迷宫", strlen(names[2]), sizeof u8"é");
  printf("%s %s %s %c %d\n", names[2], rows[0], rows[1], exact[2], roomy[7]);
  printf("\ttab \"quoted\" \\ \101\x42 \u8ff7 \e[0m\n");
  printf("%d %d %d %d %d\n", '\n', '\0', '\377', '\'', "xyz"[1]);
  strcpy(copy, global);
  copy[0] = 'G';
  printf("%s %d %d\n", copy, strcmp(copy, global) < 0, strcmp("a", "a"));
  puts("spli\
ced // not a comment /* nor this */");
  return 0;
}
