#include <stack>

int main() {
  std::stack<int> path;
  path.push(1);
  path.pop();
  return path.top(); // finding: out-of-bounds
}
