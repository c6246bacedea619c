int main(void) {
  int route[4];
  for (int i = 0; i <= 4; i++)
    route[i] = i; // finding: out-of-bounds
}
