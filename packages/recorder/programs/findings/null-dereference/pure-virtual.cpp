struct Shape {
  Shape() { describe(); }
  void describe() { area(); } // finding: null-dereference
  virtual int area() = 0;
};
struct Square : Shape {
  int area() override { return 1; }
};

int main() {
  Square square;
}
