struct Stack { int items[2]; int top; };

int main(void) {
  struct Stack stack = {{1, 2}, 2};
  struct Stack *s = &stack;
  s->items[s->top] = 3; // finding: out-of-bounds
}
