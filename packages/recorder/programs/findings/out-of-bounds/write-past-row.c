int maze[3][3];

int main(void) {
  int col = 3;
  maze[0][col] = 1; // finding: out-of-bounds
}
