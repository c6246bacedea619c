#include <map>
int main() {
  std::map<int, int> counts = {{1, 0}};
  auto it = counts.find(2);
  return it->second; // finding: out-of-bounds
}
