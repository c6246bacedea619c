#include <limits.h>
#include <stdio.h>

#define LEVEL 2
#define IS_SET(x) (x + 0)
#pragma anything at all
#

int main(void) {
#if LEVEL == 1
  puts("one");
#elif LEVEL == 2 && defined(LEVEL) && !defined UNKNOWN
  puts("two");
#else
#error never reached
#endif
#if 0
  Skipped text needn't be C: @ `
#if 1 / 0
#else
#nonsense
#endif
#endif
#if -1 < 0u
  puts("signed");
#else
  puts("unsigned");
#endif
#if INT_MAX + 1 > 0 && 0xffffffff > -1 && (1 << 40) > 0 && 'a' == 97 && ~0 == -1
  puts("64 bits");
#endif
#if (UNKNOWN && 1 / 0) || (IS_SET() ? 1 / 0 : 1)
  puts("short circuit");
#endif
#undef LEVEL
#ifndef LEVEL
  puts("undefined");
#endif
#ifdef __LINE__
  puts("built in");
#endif
  return 0;
}
