#include <cstring>
#include <vector>
int main() {
  std::vector<int> cells(3);
  for (int round = 0; round < 2; round++) {
    cells.pop_back();
    if (round == 0) memset((void *)&cells, 0x70, 4);
  }
  return cells[9]; // finding: out-of-bounds
}
