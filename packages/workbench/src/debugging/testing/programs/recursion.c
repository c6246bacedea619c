#include <stdio.h>

int calls;

int fib(int n) {
  calls++;
  if (n < 2)
    return n;
  int left = fib(n - 1);
  return left + fib(n - 2);
}

void countDown(int n)
{
  if (n == 0) return;
  printf("%d\n", n);
  countDown(n - 1);
  calls--;
}

int gcd(int a, int b) {
  while (b != 0) {
    int rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

int main(void) {
  int n = fib(4);
  countDown(n);
  n = gcd(n * 4, 18);
  printf("%d\n", n);
  return 0;
}
