#include <functional>

std::function<int()> counter() {
  int count = 0;
  return [&] { return ++count; }; // finding: use-after-return
}

int main() {
  return counter()();
}
