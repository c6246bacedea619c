#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIGN(n) (((n) > 0) - ((n) < 0))

static void classes(void) {
  int (*tests[])(int) = {isalnum, isalpha, isblank, iscntrl, isdigit, isgraph,
                         islower, isprint, ispunct, isspace, isupper, isxdigit};
  for (int i = 0; i < 12; i++) {
    int sum = 0;
    for (int c = EOF; c < 256; c++) sum += tests[i](c) ? c : 0;
    printf("%d ", sum);
  }
  printf("%c%c%c %d\n", toupper('q'), tolower('Q'), toupper('1'), tolower(EOF));
}

int main(void) {
  char text[24], padded[6], fields[] = ",1, 22,,333";
  strcat(strcpy(text, "north"), "-east");
  strncat(text, "-south", 3);
  strncpy(padded, "ab", sizeof padded);
  printf("%s %zu %d\n", text, strlen(text), padded[5]);
  strncpy(padded, text, 3);
  printf("%s %s %s %s\n", padded, strchr(text, 't'), strrchr(text, 't'), strstr(text, "ea"));
  printf("%d %d %td\n", !strchr(text, 'z'), !strstr(text, "west"), strchr(text, 0) - text);
  printf("%zu %zu %s\n", strspn(text, "nor"), strcspn(text, "-"), strpbrk(text, "ae"));
  printf("%s %zu\n", (char *)memchr(text, '-', 9), strnlen(text, 4));
  printf("%d %d %d ", SIGN(strcmp(text, "north")), SIGN(strcmp(text, "é")), strncmp(text, "nose", 2));
  printf("%d %d %d\n", strcasecmp(padded, "NOR"), SIGN(strcoll(padded, "o")), SIGN(memcmp(text, "nz", 2)));
  for (char *field = strtok(fields, ", "); field; field = strtok(NULL, ", ")) printf("[%s]", field);

  char *copy = strdup(text);
  memmove(copy + 2, copy, 5);
  memmove(copy, copy + 1, 5);
  puts(copy);
  free(copy);
  classes();
  return 0;
}
