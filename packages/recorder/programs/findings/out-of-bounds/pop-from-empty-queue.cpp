#include <queue>

int main() {
  std::queue<int> frontier;
  frontier.pop(); // finding: out-of-bounds
}
