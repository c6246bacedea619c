#include <functional>

int main() {
  std::function<int()> broken, continued, ranged;
  while (true) {
    int found = 1;
    broken = [&] { return found; }; // finding: use-after-scope
    break;
  }
  for (int i = 0; i < 2; i++) {
    int twice = 2 * i;
    continued = [&] { return twice; }; // finding: use-after-scope
    if (i >= 0) continue;
  }
  int all[] = {1, 2};
  for (int one : all) {
    ranged = [&] { return one; }; // finding: use-after-scope
    break;
  }
  return broken() + continued() + ranged();
}
