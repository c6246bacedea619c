#pragma once
#include <assert.h>
#include "maze.h"

// What a recursive call would have remembered.
typedef struct {
  Pos cell;
  int tried; // how many directions it has tried
} Visit;

// No cell is pushed twice, so this is room enough.
typedef struct {
  int top;
  Visit items[ROWS * COLS];
} Stack;

void StackPush(Stack *s, Pos cell) {
  Visit visit = {cell, 0};
  s->items[s->top++] = visit;
}

void StackPop(Stack *s) {
  assert(s->top > 0);
  s->top--;
}

Visit *StackTop(Stack *s) {
  assert(s->top > 0);
  return &s->items[s->top - 1];
}
