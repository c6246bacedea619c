int *route(void) {
  int cells[2] = {1, 2};
  int *first = cells;
  return first;
}

int main(void) {
  return route()[1]; // finding: use-after-return
}
