#include <vector>

int main() {
  std::vector<std::vector<int>> maze(3, std::vector<int>(3));
  int col = 3;
  maze[0][col] = 1; // finding: out-of-bounds
}
