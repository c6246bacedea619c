#include <cstdlib>
#include <vector>

int main() {
  std::vector<int *> rows;
  rows.push_back(new int[4]);
  exit(0);
}
