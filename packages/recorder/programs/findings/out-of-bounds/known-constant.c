const int limit = 3;

int main(void) {
  int *changed = (int *)&limit;
  *changed = 4; // finding: out-of-bounds
}
