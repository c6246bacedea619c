int sum(int n) {
  int total = 0;
  for (int i = 0; i < n; i++) total += i;
  return total;
}

int main(void) {
  for (int i = 0; i < 3; i++) sum(i);
  for (int round = 0; round < 2; round++) {
    int k = 0;
    while (k < 3) { // finding: endless-loop
      for (int j = 0; j < 50; j++) sum(100);
    }
  }
}
