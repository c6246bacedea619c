#include <assert.h>
#include <limits.h>

int main(void) {
  int far = INT_MAX, least = INT_MIN;
  for (int i = 0; i < 3; i++)
    assert(far + 1 == least); // finding: signed-overflow
  int result = least - 1;     // finding: signed-overflow
  result = far * far;         // finding: signed-overflow
  result = -least;            // finding: signed-overflow
  far++;                      // finding: signed-overflow

  long wide = LONG_MAX;
  long sum = wide + 1;        // finding: signed-overflow
  sum = wide * 2;             // finding: signed-overflow
  sum = (-wide - 1) * -1;     // finding: signed-overflow
}
