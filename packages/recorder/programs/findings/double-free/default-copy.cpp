class Stack {
  int *items;

public:
  Stack() : items(new int[4]) {}
  ~Stack() { delete[] items; } // finding: double-free
};

int main() {
  Stack path;
  Stack best = path;
}
