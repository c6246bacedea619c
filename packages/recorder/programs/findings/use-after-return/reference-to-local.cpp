int &mark() {
  int value = 1;
  int &same = value;
  return same;
}

int main() {
  return mark(); // finding: use-after-return
}
