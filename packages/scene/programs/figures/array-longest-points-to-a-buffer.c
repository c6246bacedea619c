#include <stdio.h>
#include <string.h>

int main() {
  char line[20], *longest = NULL;
  size_t m = 0;
  const char *w[] = {"to", "three", "eleven", "ab"};
  for (int i = 0; i < 4; i++) {
    strcpy(line, w[i]);
    if (strlen(line) > m) {
      m = strlen(line);
      longest = line;
    }
  }
  puts(longest);
}
