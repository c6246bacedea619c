#include <stdio.h>
#include "maze.h"
#include "queue.h"

// up, down, left, right
const Pos STEP[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

Queue queue; // the wavefront
Queue route; // from the exit back to the entry

Pos Neighbour(Pos cell, int direction) {
  Pos step = STEP[direction];
  return (Pos){cell.row + step.row,
               cell.col + step.col};
}

int MarkOf(Pos cell) {
  if (!Inside(cell)) return WALL;
  return maze[cell.row][cell.col];
}

int CanEnter(Pos next) {
  return MarkOf(next) == OPEN;
}

// The first mark that a cell gets is its smallest.
void Reach(Pos cell, int mark) {
  maze[cell.row][cell.col] = mark;
  QueueAdd(&queue, cell);
}

// Walk down the marks, to the entry's 2.
void ReadBack(Pos cur) {
  QueueAdd(&route, cur);
  while (MarkOf(cur) > 2) {
    int mark = MarkOf(cur) - 1;
    int d = 0;
    while (MarkOf(Neighbour(cur, d)) != mark) d++;
    cur = Neighbour(cur, d);
    QueueAdd(&route, cur);
  }
}

void FindRoute(void) {
  Reach(entry, 2);
  while (!QueueIsEmpty(&queue)) {
    Pos cur = QueueTake(&queue);
    if (IsExit(cur)) {
      ReadBack(cur);
      return;
    }
    for (int d = 0; d < 4; d++) {
      Pos next = Neighbour(cur, d);
      if (CanEnter(next))
        Reach(next, MarkOf(cur) + 1);
    }
  }
}

int main(void) {
  FindRoute();
  PrintMarks();
  for (int i = 0; i < route.tail; i++) {
    Pos cell = route.items[i];
    printf("(%d,%d) <- ", cell.row, cell.col);
  }
  puts(route.tail > 0 ? "entry" : "no route");
  return 0;
}
