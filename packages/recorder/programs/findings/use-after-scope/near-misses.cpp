struct Pair {
  int first, second;
  Pair(int first, int second) : first(first), second(second) {}
};

int sum() {
  int total = 0;
  for (int i = 0; i < 3; i++) {
    int twice = 2 * i, few[8] = {};
    Pair pair(i, twice);
    [&] { total += twice + pair.second + few[i]; }();
  }
  return total;
}

int reuse() {
  return Pair(1, 2).first + Pair(3, 4).first + Pair(5, 6).first + Pair(7, 8).first + Pair(9, 0).first;
}

int main() {
  int first = sum();
  return first + reuse() + sum();
}
