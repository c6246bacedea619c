int sum(int isFirst) {
  int total;
  if (isFirst) total = 1;
  return total > 0 ? 1 : 2; // finding: uninitialised-read
}

int main(void) {
  sum(1);
  sum(0);
  for (int round = 0; round < 2; round++) {
    int mark;
    if (round == 0) mark = 1;
    if (mark) continue; // finding: uninitialised-read
  }
}
