#include <stdio.h>

long factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

int main(void) {
    printf("%ld\n", factorial(12));
    return 0;
}
