int pick(int direction) {
  switch (direction) {
  case 0:;
    int step = 1;
  case 1:
    if (step) return 1; // finding: uninitialised-read
  }
  return 0;
}

int main(void) {
  pick(0);
  pick(1);
}
