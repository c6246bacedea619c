int cells[4];

int main(void) {
  int *first = cells;
  long far = 1L << 32;
  int value = first[far];       // finding: out-of-bounds
  value += cells[far];          // finding: out-of-bounds
  int wraps = 1 << 30;
  first[wraps] = value;         // finding: out-of-bounds
}
