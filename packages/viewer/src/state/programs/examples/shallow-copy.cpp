#include <iostream>

class Stack {
public:
  Stack() : items(new int[4]), top(0) {}
  ~Stack() { delete[] items; }

  void Push(int value) { items[top++] = value; }
  void Pop() { top--; }
  int Top() const { return items[top - 1]; }

private:
  int *items;
  int top;
};

int main() {
  Stack path;
  path.Push(1);
  path.Push(2);

  Stack saved = path;
  std::cout << "saved: " << saved.Top() << "\n";

  path.Pop();
  path.Push(9);
  std::cout << "saved: " << saved.Top() << "\n";
  return 0;
}
