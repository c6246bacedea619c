#include <stdlib.h>
#include <string.h>

int main(void) {
  int gap, size = 4;
  char half[4], whole[4] = "abc";
  half[0] = 'x';
  abs(gap); // finding: uninitialised-read
  memcmp(half, whole, size); // finding: uninitialised-read
}
