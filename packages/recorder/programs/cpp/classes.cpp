#include <cstdio>

class Stack {
public:
  struct Cell {
    int row = -1, col = -1;
  };
  enum State { EMPTY, USED };
  static const int CAPACITY = 4;
  static int made;

  Stack();
  explicit Stack(int row) : Stack() { push(row, 0); }
  Stack &push(int row, int col);
  Cell pop() { return cells[--top]; }
  Cell &peek() { return cells[top - 1]; }
  const Cell &peek() const { return cells[0]; }
  State state() const { return size() == 0 ? EMPTY : USED; }
  int size() const;
  static int count() { return made; }
  friend int serialOf(const Stack &stack);
  friend class Viewer;

private:
  Cell cells[CAPACITY];
  int top = 0;
  const int serial;
};

class Viewer {
  const Stack &stack;

public:
  Viewer(const Stack &stack) : stack(stack) {}
  int walk(int from = 0) const { return from == stack.top ? 0 : stack.cells[from].row + walk(from + 1); }
};

int Stack::made = 0;
Stack::Stack() : serial(++made) {}
inline int Stack::size() const { return this->top; }
int serialOf(const Stack &stack) { return stack.serial; }

Stack &Stack::push(int row, int col) {
  cells[top].row = row;
  cells[top++].col = col;
  return *this;
}

struct Empty {};

int main() {
  Stack path, other(7), *pointer = &path;
  pointer->push(1, 2).push(3, 4).peek().col++;
  const Stack copy = path;
  Stack::Cell cell = path.pop(), unset, given = {5, 6};
  printf("%d %d %d %d %d\n", cell.col, unset.row, given.col, copy.peek().row, Viewer(copy).walk());
  printf("%d %d %d %d\n", Stack::count(), serialOf(other), other.state() == Stack::USED, Stack().size());
  printf("%zu %zu %d\n", sizeof(Stack), sizeof(Empty), path.CAPACITY);
}
