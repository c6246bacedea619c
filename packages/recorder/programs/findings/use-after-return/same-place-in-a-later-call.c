int *kept;

void visit(int depth) {
  if (kept) *kept = 1; // finding: use-after-return
  kept = &depth;
}

int main(void) {
  visit(1);
  visit(2);
}
