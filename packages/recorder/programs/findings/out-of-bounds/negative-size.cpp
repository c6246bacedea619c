#include <vector>

int main() {
  int rows = -1;
  std::vector<int> marks(rows); // finding: out-of-bounds
}
