struct Stack {
  int *items;
  Stack() { items = new int[4](); }
  ~Stack() { delete[] items; }
};

int first(Stack copy) { return copy.items[0]; }

int main() {
  Stack path;
  first(path);
  path.items[0] = 1; // finding: use-after-free
}
