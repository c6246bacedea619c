struct Bag {
  int used;
  Bag() {}
  int size() { return used - 1; }
};

int main() {
  Bag bag;
  if (bag.size() > 5) return 1; // finding: uninitialised-read
}
