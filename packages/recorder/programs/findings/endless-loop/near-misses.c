// It meets the limit, but in a slow recursion, and no loop is at fault.
void choose(int depth) {
  if (depth == 30) return;
  for (int i = 0; i < 2; i++) choose(depth + 1);
}

int main(void) {
  for (int i = 0; i < 3; i++) choose(29);
  choose(0);
}
