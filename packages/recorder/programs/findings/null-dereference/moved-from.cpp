#include <memory>

struct Node {
  int key;
};

int main() {
  auto first = std::make_unique<Node>();
  auto second = std::move(first);
  return first->key; // finding: null-dereference
}
