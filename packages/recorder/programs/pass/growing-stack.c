#include <stdio.h>
#include <stdlib.h>

typedef struct {
  int row, col;
} Cell;

typedef struct {
  Cell *items;
  size_t top, room;
} Stack;

static void push(Stack *s, Cell cell) {
  if (s->top == s->room) {
    s->room = s->room ? s->room * 2 : 2;
    s->items = realloc(s->items, s->room * sizeof(Cell));
  }
  s->items[s->top++] = cell;
}

static Cell pop(Stack *s) { return s->items[--s->top]; }

int main(void) {
  Stack stack = {0};
  for (int i = 0; i < 9; i++) push(&stack, (Cell){i, i * i});
  while (stack.top > 1) {
    Cell cell = pop(&stack);
    printf("(%d,%d) ", cell.row, cell.col);
  }
  free(stack.items);
  return 0;
}
