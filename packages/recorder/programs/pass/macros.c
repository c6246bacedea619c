#include <stdio.h>

#define SQUARE(x) ((x) * (x))
#define TEXT(x) #x
#define EXPANDED_TEXT(x) TEXT(x)
#define JOIN(a, b) a##b
#define JOIN3(a, b, c) a##b##c
#define SAY(format, ...) printf(format "\n", ##__VA_ARGS__)
#define ALL(...) #__VA_ARGS__
#define NONE() 7
#define SIZE 4
#define APPLY(f, x) f(x)
#define SWAP(a, b) \
  do {             \
    int kept = a;  \
    a = b;         \
    b = kept;      \
  } while (0)

#define again again + 1
#define ping pong
#define pong ping
#define f(a) a * g
#define g(a) f(a)

int main(void) {
  int JOIN(ro, w) = 3, col = 5, SQUARE = 2;
  SWAP(row, col);
  SAY("%d %d %d", row, col, SQUARE(SQUARE(SQUARE)));
  SAY("no arguments");
  SAY("%s %s", TEXT(SIZE), EXPANDED_TEXT(SIZE));
  puts(TEXT(  a  +  "b\n"  '"'  ));
  puts(ALL(1, (2, 3),4));
  puts(EXPANDED_TEXT(again ping pong f(2)(9)));
  SAY("%d %d %d %d", JOIN3(1, , 3), JOIN3(, , 5), JOIN3(6, 7, ), NONE());
  SAY("%d", APPLY(SQUARE, SIZE + 1));
  row JOIN(<, <=) 2;
  SAY("%d %d %s %s", row, __LINE__, __FILE__, __func__);
  return 0;
}
