struct Stack {
  int *items;
  Stack() : items(new int(0)) {}
  Stack(const Stack &other) : items(new int(*other.items)) {}
  Stack &operator=(const Stack &other) {
    *items = *other.items;
    return *this;
  }
  ~Stack() { delete items; }
};

int main() {
  Stack path;
  Stack best = path;
  best = path;
  *path.items = 1;
}
