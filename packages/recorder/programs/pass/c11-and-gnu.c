#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define NAME(x) _Generic((x), int: "int", char: "char", char *: "text", const char *: "fixed", double: "double", default: "other")
#define ROOT(x) _Generic((x), float: sqrtf, default: sqrt)(x)
#define MAX(a, b) __extension__({ typeof(a) _a = (a); __typeof__(b) _b = (b); _a > _b ? _a : _b; })
#define SWAP(a, b) do { typeof(a) held = a; a = b; b = held; } while (0)
#define OR_LEAVE(x) ({ int got = (x); if (got < 0) return -1; got; })

typedef enum Side Side;
enum Later;
int (*pick)(enum Later);
enum Side { WEST, EAST };
enum Later { SOON };

struct Cell { int row, col; };

int calls;
int counted(int n) { calls++; return n; }
int doubled(int n) { return 2 * OR_LEAVE(n); }
int depth(int n) { return n == 0 ? 0 : counted(1) + MAX(depth(n - 1), depth(n / 2)); }

const char *kind(int c) {
  switch (c) {
    case 'a' ... 'z': case 'A' ... 'Z': return "letter";
    case '0' ... '9': return "digit";
    case -5 ... -1: return "negative";
    case '_': return "line";
    default: return "other";
  }
}

void first(void) { puts("first"); }
void late(void) { puts("late"); }
void second(void) { puts("second"); atexit(late); }

int main(void) {
  atexit(first);
  atexit(second);
  const int fixed = 1;
  char word[] = "a";
  const char *text = word;
  printf("%s %s %s %s %s %s %s\n", NAME(fixed), NAME('a'), NAME(word[0]), NAME(word), NAME(text), NAME(counted(1) * 0.5), NAME(1L));
  printf("%.9f %.9f %d\n", ROOT(2.0f), ROOT(2), calls);

  int i = 3, j = 8;
  int most = counted(100) + MAX(i++, counted(2)) * 10 + counted(1000);
  printf("%d %d %.1f %d\n", most, i, MAX(1, MAX(2.5, 0)), depth(5));
  struct Cell a = {1, 2}, b = ({ struct Cell made = a; made.row = 7; made; });
  SWAP(a, b);
  SWAP(i, j);
  typeof(int *) p = &i, q = &j;
  typeof(word) copy = "b";
  printf("%d %d %d %s %zu\n", a.row, *p, *q, copy, sizeof(typeof(*p + 1L)));
  int sum = j * 2 + ({ int total = 0; for (int k = 0; k < 5; k++) { if (k == 3) continue; total += k; j++; } total; });
  while (({ i--; i > 0 && counted(i) != 5; })) ({ if (i == 7) puts("seven"); });
  printf("%d %d %d %d\n", sum, i, doubled(4), doubled(-4));
  printf("%s %s %s %s %s %s\n", kind('z'), kind('A'), kind('5'), kind(-5), kind('_'), kind(0));

  int (*say)(const char *, ...) = printf;
  Side side = EAST;
  say("%d %s %.1f\n", side, "by pointer", 1.5);
  unsigned long long wide = 3ULL << 40;
  printf("%d %d %d %d %d %d %d %d\n", __builtin_popcount(-i), __builtin_popcountll(wide), __builtin_clz(i), __builtin_clzll(wide),
         __builtin_ctz(40), __builtin_ctzl(wide), __builtin_ffs(0) + __builtin_ffs(8), __builtin_parity(7));
  return 3;
}
