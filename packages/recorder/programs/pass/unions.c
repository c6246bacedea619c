#include <stdio.h>

union Word {
  unsigned value;
  unsigned char bytes[5];
  struct {
    unsigned short low, high;
  } halves;
};

union Word global = {.halves = {1, 2}};

static union Word flipped(union Word word) {
  word.value = ~word.value;
  return word;
}

int main(void) {
  union Word word = {0x01020304};
  union Word other = {.value = 9, .bytes = {7}};
  printf("%zu %d %x %x\n", sizeof word, word.bytes[0], word.halves.high, global.value);
  word = flipped(word);
  printf("%x %d\n", word.value, other.bytes[0]);
  return 0;
}
