#include <cstdio>

struct Cell {
  int row, col;
  Cell operator+(const Cell &other) const { return {row + other.row, col + other.col}; }
  Cell operator-() const { return {-row, -col}; }
  Cell &operator+=(Cell other) { return *this = *this + other; }
  Cell &operator++() { return col++, *this; }
  Cell operator++(int) { return {row, col++}; }
  bool operator!() const { return row == 0 && col == 0; }
  bool operator<(const Cell &other) const;
  friend bool operator==(const Cell &a, const Cell &b) { return a.row == b.row && a.col == b.col; }
};

bool Cell::operator<(const Cell &other) const { return row != other.row ? row < other.row : col < other.col; }
bool operator!=(Cell a, Cell b) { return !(a == b); }
Cell operator*(int times, Cell cell) { return {times * cell.row, times * cell.col}; }

enum Way { UP, RIGHT, DOWN, LEFT };
Way &operator++(Way &way) { return way = Way((way + 1) % 4); }

class Grid {
  Cell cells[2][2] = {};

public:
  class Walker {
    Cell *at;

  public:
    Walker(Cell *at) : at(at) {}
    Cell &operator*() const { return *at; }
    Cell *operator->() const { return at; }
    void operator++() { at++; }
    bool operator!=(Walker other) const { return at != other.at; }
    explicit operator bool() const { return at; }
  };
  Cell *operator[](int row) { return cells[row]; }
  Cell &operator()(int row, int col) { return cells[row][col]; }
  operator int() const { return 4; }
  Walker begin() { return cells[0]; }
  Walker end() { return cells[0] + 2; }
};

int main() {
  Cell a = {1, 2}, b = a + Cell{1, 1} + 2 * -a;
  (b += a) += a;
  Cell old = a++;
  ++a;
  printf("%d %d %d %d %d %d %d %d\n", b.row, b.col, old.col, a.col, old < a, a == b, a != b, !a);

  Grid grid;
  Way way = LEFT;
  grid[0][1] = a;
  grid(0, 0).operator+=(b);
  for (Cell &cell : grid) printf("%d ", cell.col);
  if (Grid::Walker walker = grid.begin()) printf("%d %d %d\n", walker->row, grid + 1, ++way);
}
