#include <stdio.h>
#include <stdlib.h>

void farewell(void) { puts("bye"); }

int main(void) {
  char *line = NULL;
  size_t size = 0;
  ssize_t length = getdelim(&line, &size, ',', stdin);
  printf("%s|%zd\n", line, length);
  while ((length = getline(&line, &size, stdin)) != -1) printf("%zd in %zu: %.5s|\n", length, size, line);
  free(line);
  atexit(farewell);
  exit(4);
}
