int main(void) {
  int routes = 0;
  return 10 / routes; // finding: division-by-zero
}
