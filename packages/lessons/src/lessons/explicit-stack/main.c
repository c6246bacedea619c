#include <stdio.h>
#include "maze.h"
#include "stack.h"

enum { VISITED = 2 };

const Pos STEP[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
const char *NAME[] = {"right", "down", "left", "up"};

Stack path;

int CanEnter(Pos next) {
  return Inside(next) &&
         maze[next.row][next.col] == OPEN;
}

void Enter(Pos cell) {
  maze[cell.row][cell.col] = VISITED;
  StackPush(&path, cell);
}

// Leaves the route on the stack, or empties it.
void FindRoute(void) {
  Enter(entry);
  while (path.top > 0) {
    Visit *visit = StackTop(&path);
    Pos cur = visit->cell;
    if (IsExit(cur)) return;

    if (visit->tried == 4) {
      StackPop(&path); // a dead end
    } else {
      Pos step = STEP[visit->tried++];
      Pos next = {cur.row + step.row,
                  cur.col + step.col};
      if (CanEnter(next)) Enter(next);
    }
  }
}

// Each cell was left by the last direction it tried.
void PrintDirections(void) {
  printf("directions:");
  for (int i = 0; i < path.top - 1; i++)
    printf(" %s", NAME[path.items[i].tried - 1]);
  printf("\n");
}

void PrintCells(void) {
  printf("cells:");
  for (int i = 0; i < path.top; i++) {
    Pos cell = path.items[i].cell;
    printf(" (%d,%d)", cell.row, cell.col);
  }
  printf("\n");
}

int main(void) {
  FindRoute();
  if (path.top == 0) {
    printf("no route\n");
  } else {
    PrintDirections();
    PrintCells();
  }
  return 0;
}
