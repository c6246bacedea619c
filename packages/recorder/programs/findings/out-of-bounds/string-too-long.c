#include <string.h>

int main(void) {
  char name[4];
  strcpy(name, "maze"); // finding: out-of-bounds
}
