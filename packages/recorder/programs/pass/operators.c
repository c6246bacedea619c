#include <stdio.h>

int main(void) {
  int a = 29, b = 6;
  printf("%d %d %d %d %d\n", a + b, a - b, a * b, a / b, a % b);
  printf("%d %d %d %d %d\n", a & b, a | b, a ^ b, a << 2, a >> 2);
  printf("%d %d %d %d %d %d\n", a < b, a <= b, a > b, a >= b, a == b, a != b);
  printf("%d %d %d %d %d\n", -a, +a, ~a, !a, !!a);
  printf("%d %d %d\n", a - b - 1, a + b * 2 << 1 & 255, a > b == b < a);
  a += 3, a -= 1, a *= 4, a /= 3, a %= 37;
  b <<= 4, b >>= 1, b |= 5, b &= 61, b ^= 9;
  printf("%d %d\n", a, b);
  int before = a++;
  int after = --b;
  printf("%d %d %d %d\n", before, a, after, b);
  char narrow;
  a = b = narrow = 300;
  printf("%d %d\n", b, (a += 2) * 2 > 0 ? 1 : b ? 2 : 3);
  unsigned u = 7;
  u /= -1L;
  printf("%u %d\n", u, (a = 1, a + 1));
  return 0;
}
