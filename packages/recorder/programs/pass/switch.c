#include <stdio.h>

static void classify(long n) {
  switch (n) {
    int skipped;
    case 0:
    case 1:
      skipped = 1;
      printf("small%d ", skipped);
    case 2:
      printf("fell ");
      break;
    default:
      printf("other ");
    case -1:
      printf("last ");
      break;
    case 1L << 40:
      printf("huge ");
  }
}

static int countByFours(int n) {
  int done = 0, rounds = (n + 3) / 4;
  switch (n % 4) {
    case 0:
      do {
        done++;
        case 3: done++;
        case 2: done++;
        case 1: done++;
      } while (--rounds > 0);
  }
  return done;
}

int main(void) {
  for (int i = -1; i < 4; i++) classify(i);
  classify(1L << 40);
  for (const char *c = "abc"; *c;) {
    switch (*c++) {
      case 'a':
        continue;
      case 'b':
        switch (countByFours(7)) {
          case 7: printf("seven "); break;
        }
        break;
    }
    putchar(c[-1]);
  }
  switch (3) {}
  return 0;
}
