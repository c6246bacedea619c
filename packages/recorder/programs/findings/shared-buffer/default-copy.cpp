#include <string>

class Stack {
  std::string name;
  int *items, top;

public:
  Stack() : items(new int[4]), top(0) {}
  void push(int cell) { items[top++] = cell; } // finding: shared-buffer
  void pop() { top--; }
  void release() { delete[] items; }
};

int main() {
  Stack path;
  path.push(1);
  Stack best = path;
  path.pop();
  path.push(2);
  path.release();
}
