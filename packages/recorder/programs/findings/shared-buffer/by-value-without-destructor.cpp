struct Stack {
  int *items;
  Stack() : items(new int[4]()) {}
};

void search(Stack copy) {
  copy.items[0] = 1; // finding: shared-buffer
}

int main() {
  Stack path;
  search(path);
  delete[] path.items;
}
