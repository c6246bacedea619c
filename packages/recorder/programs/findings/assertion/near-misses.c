#include <assert.h>

void holds(int top) { assert(top == 0); }

#define NDEBUG
#include <assert.h>

int main(void) {
  holds(0);
  assert(0);
}
