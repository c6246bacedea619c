#include <assert.h>

int main(void) {
  int top = 0;
  assert(top > 0); // finding: assertion
}
