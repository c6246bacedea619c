#include <algorithm>

int main() {
  int marks[3] = {3, 2, 1};
  std::sort(marks, marks + 4); // finding: out-of-bounds
}
