struct Wide { int first, second, third; };

int main(void) {
  int pair[2] = {1, 2};
  struct Wide *wide = (struct Wide *)pair;
  wide->second = 3;
  wide->third = 4; // finding: out-of-bounds
}
