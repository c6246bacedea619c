#include <stdio.h>

int Factorial(int n) {
  if (n <= 1) return 1;
  int smaller = Factorial(n - 1);
  return n * smaller;
}

int main(void) {
  int result = Factorial(5);
  printf("5! = %d\n", result);
  return 0;
}
