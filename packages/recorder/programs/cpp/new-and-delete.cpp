#include <cstdio>
#include <cstring>

class Route {
  int *cells, length;

public:
  Route(int length = 1) : cells(new int[length]()), length(length) {}
  Route(const Route &other) : cells(new int[other.length]), length(other.length) {
    memcpy(cells, other.cells, length * sizeof *cells);
  }
  Route &operator=(const Route &other) {
    if (this == &other) return *this;
    delete[] cells;
    cells = new int[length = other.length];
    for (int i = 0; i < length; i++) cells[i] = other.cells[i];
    return *this;
  }
  ~Route() { delete[] cells; }
  int &operator[](int index) { return cells[index]; }
};

struct Tree {
  Tree *left, *right;
  explicit Tree(int depth) : left(depth ? new Tree(depth - 1) : NULL), right(depth ? new Tree(depth - 1) : NULL) {}
  ~Tree() {
    delete left;
    delete right;
  }
  int size() const { return left ? 1 + left->size() + right->size() : 1; }
};

struct Cell {
  int row, col;
};

int main() {
  int rows = 3, *one = new int(5), **grid = new int *[rows], (*fixed)[4] = new int[rows][4]{{1}, {2, 3}};
  for (int row = 0; row < rows; row++) grid[row] = new int[2]{row};
  Cell *zeroed = new Cell(), *listed = new Cell[2]{{1, 2}, {3, 4}};
  printf("%d %d %d %d %d %d\n", *one, grid[2][0], grid[2][1], fixed[1][1], zeroed->col, listed[1].row);
  for (int row = 0; row < rows; row++) delete[] grid[row];
  delete[] grid, delete[] fixed, delete[] listed, delete one, delete zeroed;
  delete[] new char[0];

  Route path(3), *routes = new Route[rows];
  path[2] = 7;
  Route best = path;
  routes[1] = routes[1] = path;
  path[2] = 8;
  printf("%d %d %d %d\n", path[2], best[2], routes[1][2], Tree(3).size());
  delete[] routes;
}
