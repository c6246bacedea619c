#include <limits.h>

int main(void) {
  int far = INT_MAX - 1, none = 0;
  far++;
  unsigned hash = UINT_MAX;
  hash = hash * 31 + 7;
  signed char small = 127;
  small++;
  long wide = (long)far * far;
  long least = -(1L << 62);
  least *= 2;
  return -far - 1 + far + 1 + none * -5 + (wide < 0);
}
