int main() {
  int rows = -1;
  new int[rows]; // finding: out-of-memory
}
