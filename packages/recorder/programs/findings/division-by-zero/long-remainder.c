int main(void) {
  unsigned long seed = 7, cols = 0;
  seed %= cols; // finding: division-by-zero
}
