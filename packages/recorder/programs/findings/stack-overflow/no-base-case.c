long factorial(int n) {
  return n * factorial(n - 1); // finding: stack-overflow
}

int main(void) { return factorial(5) > 0; }
