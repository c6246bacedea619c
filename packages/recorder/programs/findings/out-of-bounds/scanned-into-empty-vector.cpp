#include <cstdio>
#include <vector>

int main() {
  std::vector<int> row;
  sscanf("1", "%d", &row[0]); // finding: out-of-bounds
}
