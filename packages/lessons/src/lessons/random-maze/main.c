#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "maze.h"
#include "list.h"

// up, down, left, right
const Pos STEP[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

List candidates; // walls that might be opened

Pos Neighbour(Pos cell, int direction) {
  Pos step = STEP[direction];
  return (Pos){cell.row + step.row,
               cell.col + step.col};
}

int IsWall(Pos cell) {
  return maze[cell.row][cell.col] == WALL;
}

int IsBorder(Pos cell) {
  return cell.row == 0 || cell.row == ROWS - 1 ||
         cell.col == 0 || cell.col == COLS - 1;
}

// Joining two open cells would close a loop.
int TryToOpen(Pos wall) {
  int open = 0;
  for (int d = 0; d < 4; d++)
    if (!IsWall(Neighbour(wall, d))) open++;
  if (open > 1) return 0;
  maze[wall.row][wall.col] = OPEN;
  return 1;
}

void AddWallsAround(Pos cell) {
  for (int d = 0; d < 4; d++) {
    Pos next = Neighbour(cell, d);
    if (IsWall(next) && !IsBorder(next))
      ListAdd(&candidates, next);
  }
}

void Carve(void) {
  memset(maze, WALL, sizeof maze);
  ListAdd(&candidates, entry);
  while (candidates.count > 0) {
    int pick = rand() % candidates.count;
    Pos wall = candidates.items[pick];
    ListRemove(&candidates, pick);
    if (TryToOpen(wall)) AddWallsAround(wall);
  }
}

char Symbol(Pos cell) {
  if (IsWall(cell)) return '#';
  if (cell.row == entry.row &&
      cell.col == entry.col)
    return 'S';
  return IsExit(cell) ? 'E' : '.';
}

int main(void) {
  srand(SEED);
  do Carve();
  while (IsWall(exits[0])); // start again

  for (int row = 0; row < ROWS; row++) {
    for (int col = 0; col < COLS; col++)
      putchar(Symbol((Pos){row, col}));
    putchar('\n');
  }
  return 0;
}
