// Library functions that call back, or that take or give a struct, are written in C. Each text is
// compiled as a hidden unit, and only if the program uses that function and does not define it.
import { OBJECT_SOURCES } from "./objects";

/** A merge sort, as glibc's is, so that equal elements end in the same order. */
const QSORT = `
#include <stdlib.h>
#include <string.h>
typedef int (*Order)(const void *, const void *);

static void sort(char *items, char *spare, size_t count, size_t size, Order order) {
  if (count < 2) return;
  char *left = items, *middle = items + count / 2 * size, *right = middle;
  char *end = items + count * size, *out = spare;
  sort(left, spare, count / 2, size, order);
  sort(right, spare, count - count / 2, size, order);
  for (; left < middle && right < end; out += size) {
    if (order(left, right) <= 0) {
      memcpy(out, left, size);
      left += size;
    } else {
      memcpy(out, right, size);
      right += size;
    }
  }
  memcpy(out, left, middle - left);
  memcpy(items, spare, right - items);
}

void qsort(void *items, size_t count, size_t size, Order order) {
  if (count < 2) return;
  char *spare = __new(count * size);
  sort(items, spare, count, size, order);
  __delete(spare);
}`;

const BSEARCH = `
#include <stdlib.h>
void *bsearch(const void *key, const void *items, size_t count, size_t size,
              int (*order)(const void *, const void *)) {
  for (size_t low = 0, high = count; low < high;) {
    size_t middle = (low + high) / 2;
    char *item = (char *)items + middle * size;
    int side = order(key, item);
    if (side == 0) return item;
    if (side < 0) high = middle;
    else low = middle + 1;
  }
  return NULL;
}`;

/** A program that calls `atexit` has this function, and its `main` ends by calling it. */
export const EXIT_HANDLERS = "__call_exit_handlers";

const ATEXIT = `
#include <stdlib.h>
static void (*handlers[256])(void);
static int count;

int atexit(void (*handler)(void)) {
  if (count == 256) return -1;
  handlers[count++] = handler;
  return 0;
}

void ${EXIT_HANDLERS}(void) {
  while (count > 0) handlers[--count]();
}

void exit(int code) {
  ${EXIT_HANDLERS}();
  _Exit(code);
}`;

function division(name: string, type: string): string {
  return `
#include <stdlib.h>
${name}_t ${name}(${type} a, ${type} b) { return (${name}_t){a / b, a % b}; }`;
}

const SOURCES = {
  atexit: ATEXIT,
  qsort: QSORT,
  bsearch: BSEARCH,
  div: division("div", "int"),
  ldiv: division("ldiv", "long"),
  lldiv: division("lldiv", "long long"),

  SetConsoleCursorPosition: `
#include <windows.h>
BOOL SetConsoleCursorPosition(HANDLE console, COORD at) { return __move_cursor(at.Y, at.X); }`,

  SetConsoleCursorInfo: `
#include <windows.h>
BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO *info) {
  return __show_cursor(info->bVisible);
}`,

  GetConsoleCursorInfo: `
#include <windows.h>
BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *info) {
  *info = (CONSOLE_CURSOR_INFO){25, TRUE};
  return TRUE;
}`,

  tcgetattr: `
#include <termios.h>
int tcgetattr(int file, struct termios *mode) {
  *mode = (struct termios){.c_lflag = ICANON | ECHO};
  return 0;
}`,

  tcsetattr: `
#include <termios.h>
int tcsetattr(int file, int when, const struct termios *mode) {
  return __take_keys(!(mode->c_lflag & ICANON));
}`,
};

export const LIBRARY_SOURCES: ReadonlyMap<string, string> = new Map(
  Object.entries({ ...SOURCES, ...OBJECT_SOURCES }).map(([name, text]) => [
    name,
    `#include <__machine.h>${text}`,
  ]),
);
