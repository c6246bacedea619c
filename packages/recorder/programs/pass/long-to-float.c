#include <stdio.h>

/* Each of these lies at, just above or just below the middle between two floats. */
int main(void) {
  for (int top = 25; top < 64; top++) {
    for (int near = -1; near <= 1; near++) {
      for (unsigned long odd = 1; odd <= 3; odd += 2) {
        unsigned long bits = (1UL << top) + (odd << (top - 24)) + near;
        printf("%.0f %.0f %.0f\n", (float)bits, (float)(long)bits, (float)(long)-bits);
      }
    }
  }
}
