#include <array>
int main() {
  std::array<int, 4> sides = {};
  for (int i = 1; i <= 4; i++) sides[i] = i; // finding: out-of-bounds
}
