#include <cstdlib>

int main() {
  int *items = new int[4];
  delete items; // finding: invalid-free
  free(new int); // finding: invalid-free
}
