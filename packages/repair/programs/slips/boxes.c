// input: 12 4
// input: 50 7
// input: 3 10
// slip rounding: (items + size - 1) / size ⇒ items / size
// slip extra-term: boxes * size ⇒ boxes * size * items
// slip wrong-variable: size - items ⇒ size - boxes
#include <stdio.h>

int main(void) {
  int items, size;
  scanf("%d %d", &items, &size);
  int boxes = (items + size - 1) / size;
  printf("%d boxes, %d places free\n", boxes, boxes * size - items);
  return 0;
}
