#include <vector>

int main() {
  std::vector<int> route = {1};
  int &first = route[0];
  route.push_back(2);
  return first; // finding: use-after-free
}
