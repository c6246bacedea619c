#include <stdio.h>
#include <string.h>
#include "maze.h"
#include "stack.h"

Stack shortPath; // the best route so far

// The entry gets 2, and each cell after it one more.
int NextMark(const Stack *path) {
  if (path->top == 0) return 2;
  Pos last = StackTop(path);
  return maze[last.row][last.col] + 1;
}

// Enter a cell if it is unvisited (1), or if its
// mark is larger than the one we stand on.
int CanEnter(Pos cur, Pos next) {
  if (!Inside(next)) return 0;
  int here = maze[cur.row][cur.col];
  int there = maze[next.row][next.col];
  return there == 1 || here < there;
}

int IsShorter(const Stack *path) {
  return shortPath.top == 0 ||
         path->top < shortPath.top;
}

void SaveShortPath(const Stack *path) {
#if VARIANT_COPY
  size_t bytes = path->top * sizeof(Pos);
  free(shortPath.items);
  shortPath.items = malloc(bytes);
  memcpy(shortPath.items, path->items, bytes);
#elif VARIANT_ALIAS
  shortPath.items = path->items;
#elif VARIANT_ALIAS_FREE
  free(shortPath.items);
  shortPath.items = path->items;
#endif // VARIANT
  shortPath.top = path->top;
}

void GetShortPath(Pos cur, Stack *path) {
  maze[cur.row][cur.col] = NextMark(path);
  StackPush(path, cur);
  if (IsExit(cur)) {
    printf("exit: (%d,%d)\n", cur.row, cur.col);
    if (IsShorter(path)) SaveShortPath(path);
  }

  Pos up = {cur.row - 1, cur.col};
  Pos down = {cur.row + 1, cur.col};
  Pos left = {cur.row, cur.col - 1};
  Pos right = {cur.row, cur.col + 1};
  if (CanEnter(cur, up)) GetShortPath(up, path);
  if (CanEnter(cur, down)) GetShortPath(down, path);
  if (CanEnter(cur, left)) GetShortPath(left, path);
  if (CanEnter(cur, right)) GetShortPath(right, path);

  StackPop(path); // backtrack
}

void PrintShortPath(void) {
  for (int i = shortPath.top - 1; i >= 0; i--) {
    Pos cell = shortPath.items[i];
    printf("(%d,%d) <- ", cell.row, cell.col);
  }
  puts(shortPath.top > 0 ? "entry" : "no route");
}

int main(void) {
  Stack path = {NULL, 0, 0};
  GetShortPath(entry, &path);
  PrintMarks();
  PrintShortPath();
  free(path.items);
#if VARIANT_COPY
  free(shortPath.items);
#elif VARIANT_ALIAS
#elif VARIANT_ALIAS_FREE
#endif // VARIANT
  return 0;
}
