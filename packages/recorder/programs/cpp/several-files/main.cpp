#include <cstdio>

#include "maze.h"

static int secret() { return 2; }

int main() {
  Maze maze;
  maze.open(1);
  printf("%d %d %d %d %d\n", sum(maze), sum(std::vector<int>(SIZE, 4)), twice(secret()), Maze::made + opened, ticket());
}
