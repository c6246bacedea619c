#include <stdio.h>

void show(int count) {
  do printf("%4096d", count);
  while (count > 0); // finding: endless-loop
}

int main(void) {
  for (int i = 0; i < 2; i++) show(i);
}
