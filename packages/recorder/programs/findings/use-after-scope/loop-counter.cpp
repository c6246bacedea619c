#include <functional>

int main() {
  std::function<int()> steps[3];
  for (int i = 0; i < 3; i++) steps[i] = [&] { return i; }; // finding: use-after-scope
  return steps[0]();
}
