#include <list>
int main() {
  std::list<int> line = {1, 2};
  auto first = line.begin();
  line.pop_front();
  return *first; // finding: use-after-free
}
