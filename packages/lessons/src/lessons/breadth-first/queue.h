#pragma once
#include <assert.h>
#include "maze.h"

// No cell is added twice, so this is room enough.
typedef struct {
  int head; // the next cell to take
  int tail; // the next free slot
  Pos items[ROWS * COLS];
} Queue;

int QueueIsEmpty(const Queue *q) {
  return q->head == q->tail;
}

void QueueAdd(Queue *q, Pos cell) {
  q->items[q->tail++] = cell;
}

Pos QueueTake(Queue *q) {
  assert(!QueueIsEmpty(q));
  return q->items[q->head++];
}
