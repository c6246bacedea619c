int alive, calls;

struct Shape {
  int id = 1;
  virtual int area(int n) const {
    return n;
  }
};
struct Square : virtual Shape {
  int area(int n) const override {
    calls++;
    return n * n + id;
  }
};

struct Guard {
  Guard() {
    alive++;
  }
  ~Guard() {
    alive--;
  }
};

int descend(int n) {
  Guard guard;
  if (n == 0)
    throw n;
  return descend(n - 1);
}

int main() {
  Square square;
  Shape *shape = &square;
  int sum = shape->area(2);
  int (Shape::*measure)(int) const = &Shape::area;
  sum += (shape->*measure)(3);
  auto add = [&](int a) {
    int b = a + 1;
    sum += b;
    return sum;
  };
  add(1);
  add(2);
  try {
    descend(2);
  } catch (int left) {
    sum -= left;
  }
  try {
    sum++;
  } catch (char c) {
    sum = 0;
  }
  return 0;
}
