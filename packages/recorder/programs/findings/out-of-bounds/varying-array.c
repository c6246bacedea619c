int main(void) {
  int rows = 2, cols = 3;
  int maze[rows][cols];
  maze[1][2] = 0;
  maze[0][cols] = 0; // finding: out-of-bounds
}
