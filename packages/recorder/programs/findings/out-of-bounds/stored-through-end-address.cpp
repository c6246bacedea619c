#include <vector>

int main() {
  std::vector<int> row(2);
  row.reserve(8);
  int *end = &row[2];
  *end = 1; // finding: out-of-bounds
}
