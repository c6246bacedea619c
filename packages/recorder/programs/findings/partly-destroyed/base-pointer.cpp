struct List {
  virtual int size() { return 0; }
};
struct ArrayList : List {
  int items[4];
};

int main() {
  List *list = new ArrayList;
  delete list; // finding: partly-destroyed
}
