#include "maze.h"

#include <cstdio>
using namespace std;

int opened, Maze::made;

static int secret() { return 1; }

Maze::Maze(int wall) : cells(SIZE, twice(wall)) { made += secret(); }
Maze::~Maze() { printf("gone %d\n", ticket()); }
void Maze::open(int index) { cells[index] = 0, opened++; }

int sum(const Maze &maze) { return maze.at(0) + maze.at(1) + maze.at(2); }
int sum(const vector<int> &cells) { return cells.front() + cells.back(); }
