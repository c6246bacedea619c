// Objects end on every way out of their scope, and some declarations open a scope of their own.
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Loud {
  int id;
  Loud(int id = 0) : id(id) { printf("+%d ", id); }
  Loud(const Loud &other) : id(other.id + 10) { printf("copy%d ", id); }
  ~Loud() { printf("-%d ", id); }
  explicit operator bool() const { return id > 0; }
};

struct Cell { int row, col; };
struct Step { Cell to; int cost[2]; };
Step firstStep() { return {{1, 2}, {3, 4}}; }

Loud global(90);
void once() { static Loud kept(91); }
int idOf(Loud loud) { return loud.id; }

void conditions() {
  if (Loud zero = Loud(0)) puts("never");
  else if (int next = zero.id + 1; next > 0) printf("next%d ", next);
  int left = 3;
  while (Loud round = Loud(left--)) {
    if (round.id == 2) continue;
    printf("round%d ", round.id);
  }
  switch (int way = left + 2) {
  case 1: {
    Loud inCase(way);
    break;
  }
  }
}

void jumps() {
  int tries = 0;
again:
  Loud attempt(tries);
  if (++tries < 2) goto again;
  for (int i = 0;; i++) {
    Loud inner(20 + i);
    if (i == 1) goto out;
  }
out:
  printf("out ");
}

void variableLengths(int rows, int cols) {
  Loud all[cols] = {7};
  std::vector<int> neighbours[rows];
  neighbours[1].push_back(4);
  bool seen[rows][cols] = {false};
  int steps[rows] = {1, 2};
  printf("%d %d %zu ", neighbours[1][0], seen[2][1], neighbours[2].size());
  for (int step : steps) printf("%d ", step);
}

void temporaries() {
  const Cell &to = firstStep().to;
  const Loud &extended = Loud(5);
  int both[2] = {8, 9};
  auto [first, second] = both;
  int (*through)(Loud) = idOf;
  printf("%d %d %d %d %d ", to.col, firstStep().cost[1], first + second, through(extended), through(Loud(6)));
}

int main() {
  conditions();
  puts("");
  jumps();
  puts("");
  variableLengths(3, 2);
  puts("");
  temporaries();
  once();
  once();
  Loud neverEnded(99);
  exit(3);
}
