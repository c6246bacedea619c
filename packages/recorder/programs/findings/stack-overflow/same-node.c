struct Node { struct Node *next; } last = {0}, first = {&last};

int length(struct Node *node) {
  if (!node) return 0;
  return 1 + length(node); // finding: stack-overflow
}

int main(void) { return length(&first); }
