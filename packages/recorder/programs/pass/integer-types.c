#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

int main(void) {
  char c = 200;
  unsigned char byte = -1;
  short s = 40000;
  unsigned short us = 65535;
  bool flag = 256;
  long long big = LLONG_MAX;
  uint64_t all = UINT64_MAX;
  int8_t tiny = INT8_MIN;
  printf("%d %d %d %d %d %d\n", c, byte, s, us, flag, tiny);
  printf("%lld %lu %lld\n", big / 3, all % 1000003, big >> 60);
  printf("%d %d %d %d\n", -1 < 1u, -1L < 1u, -1LL < 1ul, us + us);
  printf("%d %d %d %d\n", -7 / 2, -7 % 2, -7 >> 1, ~byte);
  printf("%zu %zu %zu %zu\n", sizeof 2147483647, sizeof 2147483648, sizeof 0xffffffff, sizeof 'a');
  printf("%d %d %d %lu\n", 017, 0x1F, 0b101, 1UL << 63);
  byte++;
  c -= 100;
  flag--;
  printf("%d %d %d", byte, c, flag);
  flag--;
  printf(" %d %u %d\n", flag, UINT_MAX + 2u, INT_MIN);
  return 0;
}
