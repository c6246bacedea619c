int greet(void) {}

int pyramid(int layers) {
  if (layers == 1) return 1;
  int oranges = pyramid(layers - 1) + layers * layers;
  greet();
  if (oranges > 20) return 0; // finding: uninitialised-read
}

int main(void) { pyramid(3); }
