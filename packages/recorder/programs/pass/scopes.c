#include <stdio.h>

int x = 1;
struct Box {
  int small;
};

static int shadowing(int x) {
  {
    int x = 30;
    x++;
  }
  return x;
}

int main(void) {
  printf("%d ", x);
  int x = 2;
  for (int x = 3; x < 4; x++) {
    int x = 4;
    printf("%d ", x);
  }
  {
    struct Box {
      long large[2];
    } Box;
    void *self = &self;
    printf("%zu %d ", sizeof Box, self == &self);
  }
  register int y = sizeof(x++);
  volatile auto int z = shadowing(x);
  printf("%d %d %d %zu\n", x, y, z, sizeof(struct Box));
  return 0;
}
