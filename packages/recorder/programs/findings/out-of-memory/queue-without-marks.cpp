#include <queue>

struct Route { int cells[4096]; };

int main() {
  std::queue<Route> frontier;
  for (;;) frontier.push(Route()); // finding: out-of-memory
}
