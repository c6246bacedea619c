#include <unordered_set>
int main() {
  std::unordered_set<int> open = {1, 2, 3};
  for (int cell : open) // finding: use-after-free
    open.erase(cell);
}
