#include <stdio.h>

enum Direction { UP, RIGHT = 5, DOWN, LEFT = DOWN * 2, COUNT, };
typedef enum { BEHIND = -1, LEVEL, AHEAD } Order;
typedef int Row[3], *Cursor;
typedef Row Grid[2];
typedef int Count;
typedef int Count;

int main(void) {
  enum Direction way = DOWN;
  Order order = BEHIND;
  Grid grid = {{1, 2, 3}, {4, 5, 6}};
  const Cursor cursor = grid[1];
  char table[COUNT];
  *cursor = 9;
  way++;
  printf("%d %d %d %zu %zu\n", way, LEFT, grid[1][0], sizeof table, sizeof(Grid));
  printf("%d %d\n", way > -1, order < 0);
  {
    int Count = 3, Row = 4;
    enum { UP = 8 };
    printf("%d %d\n", Count * Row, UP);
  }
  Count count = (Count)UP;
  return count;
}
