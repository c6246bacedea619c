#include <vector>

int main() {
  std::vector<int> cells(3);
  for (int round = 0; round < 2; round++) {
    int index;
    cells[index] = 1; // finding: uninitialised-read
  }
}
