int sum(int n) {
  if (n == 0) return 0;
  return n + sum(n - 2); // finding: stack-overflow
}

int main(void) { return sum(5); }
