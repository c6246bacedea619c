#include <string.h>

int main(void) {
  char from[8] = "maze", to[4];
  for (int size = 4; size < 6; size++)
    memcpy(to, from, size); // finding: out-of-bounds
}
