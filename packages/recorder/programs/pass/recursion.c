#include <stdio.h>

static int isOdd(unsigned n);

static int isEven(unsigned n) { return n == 0 || isOdd(n - 1); }
static int isOdd(unsigned n) { return n != 0 && isEven(n - 1); }
static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
static long long factorial(int n) { return n ? n * factorial(n - 1) : 1; }

static int ackermann(int m, int n) {
  if (m == 0) return n + 1;
  if (n == 0) return ackermann(m - 1, 1);
  return ackermann(m - 1, ackermann(m, n - 1));
}

static void hanoi(int discs, char from, char to, char spare) {
  if (discs == 0) return;
  hanoi(discs - 1, from, spare, to);
  printf("%c%c ", from, to);
  hanoi(discs - 1, spare, to, from);
}

int main(void) {
  printf("%d %lld %d %d\n", fib(15), factorial(20), ackermann(2, 3), isEven(101));
  hanoi(3, 'A', 'C', 'B');
  return fib(9);
}
