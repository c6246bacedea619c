#include <vector>

int main() {
  std::vector<int *> rows;
  rows.push_back(new int[4]); // finding: leak
  new std::vector<int>(3); // finding: leak
}
