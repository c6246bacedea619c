#pragma once
#include <assert.h>
#include "maze.h"

#define CAPACITY (2 * ROWS * COLS)

// Cells in no particular order.
typedef struct {
  int count;
  Pos items[CAPACITY];
} List;

void ListAdd(List *list, Pos cell) {
  assert(list->count < CAPACITY);
  list->items[list->count++] = cell;
}

// The last cell fills the gap.
void ListRemove(List *list, int index) {
  list->items[index] = list->items[--list->count];
}
