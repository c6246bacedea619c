#include <memory>

int main() {
  auto owner = std::make_unique<int>(1);
  int *plain = owner.get();
  owner.reset();
  return *plain; // finding: use-after-free
}
