#include <vector>

struct Route {
  std::vector<int> cells;
};

int main() {
  Route path = {{1, 2}};
  Route best = path;
  path.cells[0] = 3;
  std::vector<int>::iterator first = path.cells.begin(), same = first;
  *same = 4;
}
