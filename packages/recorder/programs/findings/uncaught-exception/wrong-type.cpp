#include <stdexcept>

int pop(int size) {
  if (size == 0) throw std::underflow_error("the stack is empty"); // finding: uncaught-exception
  return size - 1;
}

int main() {
  try {
    return pop(0);
  } catch (const std::logic_error &) {
    return 1;
  }
}
