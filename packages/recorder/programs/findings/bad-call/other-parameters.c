int isOpen(int row, int col) { return row == col; }

int main(void) {
  int (*test)(int) = (int (*)(int))isOpen;
  return test(1); // finding: bad-call
}
