#include <stdio.h>

#if VARIANT_TABLE
int table[10]; // 0 means not yet known
#endif // VARIANT
int calls;

int Factorial(int n) {
#if VARIANT_PLAIN || VARIANT_TABLE
  if (n == 0) return 1; // the base case
#elif VARIANT_NO_BASE
  // The base case should be here.
#endif // VARIANT
  return n * Factorial(n - 1);
}

int Fib(int n) {
  calls++;
  if (n < 2) return n;
#if VARIANT_PLAIN || VARIANT_NO_BASE
  return Fib(n - 1) + Fib(n - 2);
#elif VARIANT_TABLE
  if (table[n] == 0)
    table[n] = Fib(n - 1) + Fib(n - 2);
  return table[n];
#endif // VARIANT
}

int main(void) {
  printf("3! = %d\n", Factorial(3));
  printf("Fib(5) = %d\n", Fib(5));
  printf("in %d calls\n", calls);
  return 0;
}
