#include <set>
int main() {
  std::multiset<int> open = {1};
  open.erase(open.find(2)); // finding: out-of-bounds
}
