#include <stdio.h>

void printBackwards(const char *rest) {
  if (*rest == '\0') return;
  printBackwards(rest + 1);
  putchar(*rest);
}

int main(void) { printBackwards("stressed"); }
