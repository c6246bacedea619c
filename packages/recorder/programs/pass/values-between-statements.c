// What one statement has loaded must not outlive a change, however that is made.
#include <stdio.h>
#include <string.h>

union Word { int whole; unsigned char bytes[4]; short halves[2]; };
struct Pair { int first, second; };
char text[20000];

int main(void) {
  union Word word = {0x01020304};
  int before = word.whole, at = 1;
  word.bytes[at] = 9;
  word.halves[1] = -1;
  printf("%x %x %d\n", before, word.whole, word.bytes[3]);

  struct Pair one = {1, 2}, other = {3, 4};
  int sum = one.second;
  one = other;
  printf("%d\n", sum + one.second);

  int low = 1, high = 2, *chosen = &low;
  if (sum == 2) chosen = &high;
  *chosen = 7;
  printf("%d %d\n", low, high);

  memset(text, 'a', sizeof text - 1);
  for (int end = 15000; end > 0; end -= 4000) {
    printf("%zu %zu ", strlen(text), strlen(text + 1));
    text[end] = 0;
  }

  for (long big = (1L << 52) - 2; big < (1L << 52) + 2; big++)
    printf("%ld %ld %ld %ld %ld\n", big / 3, big % 1000003, big * 1, big * 1001, -big % 7);
}
