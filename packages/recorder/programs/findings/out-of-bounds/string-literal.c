int main(void) {
  char *row = "#..#";
  row[1] = '*'; // finding: out-of-bounds
}
