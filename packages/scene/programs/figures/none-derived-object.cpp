#include <iostream>

struct Shape {
  virtual int area(int scale) = 0;
};

struct Box : Shape {
  int width = 2, height = 3, depth = 4, calls = 0;

  int area(int scale) {
    calls++;
    return scale == 0 ? 0 : width * height + area(scale - 1);
  }
};

int main() {
  Shape *shape = new Box;
  std::cout << shape->area(3);
}
