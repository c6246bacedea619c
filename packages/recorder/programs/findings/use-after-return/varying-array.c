int *kept;

void fill(int count) {
  int cells[count];
  kept = cells;
}

int main(void) {
  fill(3);
  kept[0] = 1; // finding: use-after-return
}
