#include "list.h"

namespace {
int scale = 10;
}

namespace course {

int pushes = 0;

void ArrayList::push(int item) {
  items[count++] = item * scale;
  pushes++;
}

int drain(Ref<int> list) {
  for (int sum = 0;;) {
    try {
      sum += list.pop();
    } catch (const Empty &) {
      return twice(sum);
    }
  }
}

}

int course::ArrayList::pop() {
  if (count == 0) throw Empty();
  return items[--count];
}
