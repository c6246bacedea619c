#pragma once
#include <assert.h>
#include <stdlib.h>
#include "maze.h"

// The struct holds a pointer, not the cells.
typedef struct {
  Pos *items;
  int top; // how many cells are on the stack
  int capacity;
} Stack;

// realloc may move the cells to a new block.
void StackGrow(Stack *s) {
  s->capacity = s->capacity ? 2 * s->capacity : 16;
  size_t bytes = s->capacity * sizeof(Pos);
  s->items = realloc(s->items, bytes);
  assert(s->items != NULL);
}

void StackPush(Stack *s, Pos cell) {
  if (s->top == s->capacity) StackGrow(s);
  s->items[s->top++] = cell;
}

// The cell stays in memory until a push replaces it.
void StackPop(Stack *s) {
  assert(s->top > 0);
  s->top--;
}

Pos StackTop(const Stack *s) {
  assert(s->top > 0);
  return s->items[s->top - 1];
}
