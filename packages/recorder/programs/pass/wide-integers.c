#include <inttypes.h>
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

static uint64_t factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

int main(void) {
  uint64_t hash = UINT64_C(14695981039346656037);
  for (const char *c = "maze"; *c; c++) hash = (hash ^ *c) * 1099511628211u;
  printf("%" PRIu64 " %" PRIx64 " %" PRIu64 "\n", factorial(20), hash, hash % 1000000007);
  int64_t low = INT64_MIN + 1;
  for (int shift = 0; shift < 64; shift += 21) printf("%" PRId64 " %lu ", low >> shift, hash << shift);
  switch (hash >> 4) {
    case 1ULL << 40: puts("wrong"); break;
    default: puts("default");
  }
  printf("%d %d %d %d %d %u\n", CHAR_BIT, CHAR_MIN, UCHAR_MAX, SHRT_MIN, INT_MIN, UINT_MAX);
  printf("%ld %lu %lld %llu %zu\n", LONG_MIN, ULONG_MAX, LLONG_MAX, ULLONG_MAX, SIZE_MAX);
  printf("%d %d %d %u\n", INT8_MIN, UINT16_MAX, INT32_MAX, UINT32_MAX);
  printf("%zu %zu %zu %zu %zu\n", sizeof(int8_t), sizeof(int_least16_t), sizeof(int_fast16_t),
         sizeof(intptr_t), sizeof(ptrdiff_t));
  bool seen = 256, open = false;
  open |= 2;
  printf("%d %d %zu\n", seen + true, open, sizeof(bool));
  return 0;
}
