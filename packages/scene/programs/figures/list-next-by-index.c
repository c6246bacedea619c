#include <stdio.h>

int main(void) {
  struct {
    int value, next;
  } cells[20];
  int head = 0, used = 0;
  for (int value = 10; value <= 40; value += 10) {
    cells[++used].value = value;
    cells[used].next = head;
    head = used;
  }
  for (int at = head; at != 0; at = cells[at].next) printf("%d\n", cells[at].value);
  return 0;
}
