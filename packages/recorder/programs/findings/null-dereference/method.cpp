struct Node {
  int cell;
  int get() { return cell; } // finding: null-dereference
};

int main() {
  Node *top = nullptr;
  return top->get();
}
