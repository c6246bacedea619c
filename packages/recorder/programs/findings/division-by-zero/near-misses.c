int main(void) {
  int routes = 0;
  long large = 1L << 32;
  double mean = 10.0 / routes;
  return (routes && 10 / routes) + (int)(5 / large) + (mean < 0);
}
