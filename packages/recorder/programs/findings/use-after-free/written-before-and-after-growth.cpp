#include <vector>

int main() {
  std::vector<int> cells(1);
  int *first = &cells[0];
  *first = 1;
  cells.push_back(2);
  *first = 3; // finding: use-after-free
}
