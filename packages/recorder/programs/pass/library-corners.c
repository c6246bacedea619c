#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static const char FIXED[] = "apple";

int main(void) {
  int a, b, c, d;
  printf("%d:", sscanf("010 0x1F 08 5", "%i %i %i %i", &a, &b, &c, &d));
  printf(" %d %d %d %d\n", a, b, c, d);

  char word[] = "apple";
  const char *pointer = "apple";
  printf("%d %d %d %d\n", strcmp("apple", "pear"), strcmp("wall", "exit"), strcmp(FIXED, "pear"), memcmp("aa", "pp", 2));
  printf("%d %d %d\n", strcmp(word, "pear"), strcmp(pointer, "pear"), strncmp("apple", "pear", 3));

  time_t start = 0;
  printf("%s / %s / %s / %s / %s", strerror(ENOENT), strerror(EACCES), strerror(999), setlocale(LC_ALL, "C"), ctime(&start));

  struct tm day;
  char text[64];
  day.tm_year = 2024 - 1900, day.tm_mon = 2, day.tm_mday = 5;
  strftime(text, sizeof text, "%Y-%m-%d %-m/%-d %h %C", &day);
  puts(text);
  day.tm_hour = day.tm_min = day.tm_sec = 7, day.tm_wday = 2;
  fputs(asctime(&day), stdout);
  day.tm_yday = 64;
  strftime(text, sizeof text, "%U %W %j", &day);
  puts(text);
  return 0;
}
