#include <stdio.h>
#include "maze.h"

enum { VISITED = 2 };

int CanEnter(Pos next) {
  return Inside(next) &&
         maze[next.row][next.col] == OPEN;
}

// The calls in progress are the route so far.
void GetPath(Pos cur) {
#if VARIANT_MARK
  maze[cur.row][cur.col] = VISITED;
#elif VARIANT_NO_MARK
  // The cell should be marked here.
#endif // VARIANT
  if (IsExit(cur))
    printf("exit: (%d,%d)\n", cur.row, cur.col);

  Pos right = {cur.row, cur.col + 1};
  Pos up = {cur.row - 1, cur.col};
  Pos down = {cur.row + 1, cur.col};
  Pos left = {cur.row, cur.col - 1};
  if (CanEnter(right)) GetPath(right);
  if (CanEnter(up)) GetPath(up);
  if (CanEnter(down)) GetPath(down);
  if (CanEnter(left)) GetPath(left);
}

int main(void) {
  GetPath(entry);
  PrintMarks();
  return 0;
}
