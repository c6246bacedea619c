int *counter(void) {
  static int count;
  return &count;
}

int *deepest(int *outer, int depth) {
  int own = depth;
  if (depth > 0) *outer += *deepest(&own, depth - 1);
  return outer;
}

int main(void) {
  int total = 0;
  *counter() += *deepest(&total, 600);
}
