#include <stdarg.h>
#include <stdio.h>

typedef struct {
  int row, col, cost;
} Cell;

static void show(const char *kinds, va_list rest) {
  for (; *kinds; kinds++) {
    if (*kinds == 'i') printf("%d ", va_arg(rest, int));
    if (*kinds == 'l') printf("%ld ", va_arg(rest, long));
    if (*kinds == 'd') printf("%g ", va_arg(rest, double));
    if (*kinds == 's') printf("%s ", va_arg(rest, char *));
    if (*kinds == 'c') printf("%d ", va_arg(rest, Cell).cost);
  }
}

static void twice(const char *kinds, ...) {
  va_list rest, again;
  va_start(rest, kinds);
  va_copy(again, rest);
  show(kinds, rest);
  show(kinds, again);
  va_end(rest);
  va_end(again);
}

static void say(const char *format, ...) {
  char text[12];
  va_list rest;
  va_start(rest, format);
  int length = vsnprintf(text, sizeof text, format, rest);
  va_end(rest);
  printf("\n%d %s|", length, text);
  va_start(rest, format);
  vprintf(format, rest);
  va_end(rest);
}

static int scan(const char *text, const char *format, ...) {
  va_list rest;
  va_start(rest, format);
  int count = vsscanf(text, format, rest);
  va_end(rest);
  return count;
}

int main(void) {
  int row, col;
  twice("");
  twice("iildsci", 'a', (short)-2, 1L << 40, 1.5f, "text", (Cell){1, 2, 3}, 4);
  scan("3,4", "%d,%d", &row, &col);
  say("%s (%d,%d) %.2f", "exit at", row, col, 0.125);
  return 0;
}
