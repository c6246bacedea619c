int main(int argc, char **argv) {
  int best;
  if (argc > 1) best = 1;
  int copy = 0;
  copy = best;
  if (copy > 0) return 1; // finding: uninitialised-read
}
