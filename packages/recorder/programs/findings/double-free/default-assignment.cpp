struct Stack {
  int *items;
  Stack() : items(new int[4]) {}
  ~Stack() { delete[] items; } // finding: double-free
};

Stack best;

int main() {
  Stack path;
  best = path;
}
