#include <cstdio>
#include <initializer_list>

struct Cell {
  int row, col;
};
typedef struct Node {
  int value;
  Node *next;
} *List;

int grid[2][3];
int &corner = grid[1][2];

void exchange(int &a, int &b) {
  int held = a;
  a = b;
  b = held;
}
int &at(const Cell &cell) { return grid[cell.row][cell.col]; }
int &larger(int &a, int &b) { return a > b ? a : b; }
void prepend(List &list, int value) { list = new Node{value, list}; }
int total(const int (&row)[3]) { return row[0] + row[1] + row[2]; }

struct Counter {
  int &count;
  void bump() const { count++; }
};

int main() {
  int a = 1, b = 2, &alias = a;
  exchange(alias, b);
  larger(a, b) = 7;
  (a < b ? a : b) += 10;
  ++++a;
  (a = a + 1) *= 2;
  at({1, 2}) = 5;
  at(Cell{1, 0})++;
  const double &converted = a;
  const Cell &kept = Cell{3, 4};
  Counter{b}.bump();
  a = 0;
  printf("%d %d %d %d %g %d %d\n", alias, b, corner, total(grid[1]), converted, kept.col, &alias == &a);

  List list = nullptr;
  for (int value : {1, 2, 3}) prepend(list, value);
  while (Node *node = list) {
    printf("%d ", node->value);
    list = node->next;
    delete node;
  }
}
