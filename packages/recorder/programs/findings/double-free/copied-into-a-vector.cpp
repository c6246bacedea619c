#include <vector>

struct Stack {
  int *items;
  Stack() : items(new int[4]) {}
  ~Stack() { delete[] items; } // finding: double-free
};

int main() {
  Stack path;
  std::vector<Stack> routes;
  routes.push_back(path);
}
