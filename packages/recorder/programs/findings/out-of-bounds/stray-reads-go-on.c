#include <assert.h>

int before = 7;
int maze[2][2] = {{1, 2}, {3, 4}};
int after = 7;

int at(int row, int col) {
  return maze[row][col]; // finding: out-of-bounds
}

int main(void) {
  assert(at(0, 2) == 3 && at(1, -1) == 2);
  assert(at(-1, 0) == 0 && at(2, 0) == 0);
  int *cell = &maze[1][1];
  assert(cell[1] == 0); // finding: out-of-bounds
}
