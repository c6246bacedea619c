#include <vector>

int main() {
  std::vector<int> cells = {1, 2};
  for (int cell : cells) // finding: use-after-free
    cells.push_back(cell);
}
