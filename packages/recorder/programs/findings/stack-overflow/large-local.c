int solve(void) {
  int maze[4096][4096];
  return maze[0][0] = 0;
}

int main(void) {
  return solve(); // finding: stack-overflow
}
