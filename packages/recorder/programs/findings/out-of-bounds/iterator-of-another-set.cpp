#include <set>
int main() {
  std::set<int> open = {1, 2}, closed = open;
  open.erase(closed.begin()); // finding: out-of-bounds
}
