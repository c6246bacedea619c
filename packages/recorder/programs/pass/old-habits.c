/* What gcc 12 accepts with at most a warning. No header is included. */
long widened();
static count = 2;

main() {
  char *text = malloc(4);
  strcpy(text, "old");
  printf("%s %d %ld\n", text, add(count, 3), widened(7L));
  greet();
  free(text);
  return add(1, 2);
}

add(int a, int b) { return a + b; }
long widened(long n) { return n << 33; }
void greet() { puts("hello"); }
