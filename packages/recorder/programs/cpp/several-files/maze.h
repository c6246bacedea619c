#ifndef MAZE_H
#define MAZE_H
#include <vector>

const int SIZE = 3;
extern int opened;

class Maze {
  std::vector<int> cells;

public:
  static int made;
  Maze(int wall = 1);
  ~Maze();
  void open(int index);
  int at(int index) const { return cells[index]; }
};

template <class T> T twice(T value) { return value + value; }
inline int ticket() {
  static int next;
  return ++next;
}

int sum(const Maze &maze);
int sum(const std::vector<int> &cells);
#endif
