#include <cstdio>

struct Cell {
  int row, col;
  Cell(int row, int col = 9) : row(row), col(col) {}
};

const char *kind(int) { return "int"; }
const char *kind(long) { return "long"; }
const char *kind(char) { return "char"; }
const char *kind(double) { return "double"; }
const char *kind(bool) { return "bool"; }
const char *kind(const char *) { return "text"; }
const char *kind(int *) { return "pointer"; }
const char *kind(const Cell &) { return "cell"; }
const char *kind(int, int) { return "two"; }

const char *access(int &) { return "variable"; }
const char *access(const int &) { return "constant"; }

int calls;
int step(int from, int by = 1, int call = ++calls);
int area(Cell cell = Cell(2)) { return cell.row * cell.col; }

int main() {
  short small = 1;
  int n = 0, row[2];
  const int fixed = 0;
  enum { UP };
  printf("%s %s %s %s %s %s\n", kind(small), kind(1L), kind('a'), kind('a' + 1), kind(1.5f), kind(n < 1));
  printf("%s %s %s %s %s\n", kind("a"), kind(row), kind(Cell(1)), kind(UP), kind(1, 2.5));
  printf("%s %s %s\n", access(n), access(fixed), access(n + 1));
  n = step(10);
  printf("%d %d %d %d %d\n", n, step(10, 5), area(), area(3), area({4, 5}));
}

int step(int from, int by, int call) { return from + by + 100 * call; }
