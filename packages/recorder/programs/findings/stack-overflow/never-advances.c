int size = 4;

int count(int row, int total) {
  if (row == size) return total;
  return count(row, total + 1); // finding: stack-overflow
}

int main(void) { return count(0, 0); }
