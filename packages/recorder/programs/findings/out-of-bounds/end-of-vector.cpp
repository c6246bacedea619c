#include <vector>

int main() {
  std::vector<int> route = {1, 2};
  *route.end() = 3; // finding: out-of-bounds
}
