int peg[3][5];

void move(int from, int to) {
  int disc = peg[from][peg[from][0]--];
  peg[to][++peg[to][0]] = disc;
}

void hanoi(int n, int from, int via, int to) {
  if (n == 0) return;
  hanoi(n - 1, from, to, via);
  move(from, to);
  hanoi(n - 1, via, from, to);
}

int main(void) {
  for (int disc = 3; disc > 0; disc--) peg[0][++peg[0][0]] = disc;
  hanoi(3, 0, 1, 2);
}
