long sum(int n) {
  return n == 0 ? 0 : n + sum(n - 1); // finding: stack-overflow
}

int main(void) { return sum(1000000) > 0; }
