// Uses every kind of state that a checkpoint has to hold, for some hundred thousand steps.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct Node {
  struct Node *next;
  double weight;
  char name[12];
} Node;

typedef struct {
  int *items;
  int top, capacity;
} Stack;

Node *head;
int marks[40][300];
unsigned long hash = 1;

void push(Stack *stack, int value) {
  if (stack->top == stack->capacity) {
    stack->capacity = 2 * stack->capacity + 1;
    stack->items = realloc(stack->items, stack->capacity * sizeof(int));
  }
  stack->items[stack->top++] = value;
}

int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }

int descend(int depth, int *above) {
  int own[depth % 5 + 1], unset;
  own[0] = *above + 1;
  if (depth == 3) unset = 1;
  return depth == 0 ? own[0] + marks[0][300] : descend(depth - 1, own);
}

int byValue(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

void shuffleList(void) {
  if (head && rand() % 3 == 0) {
    Node *old = head;
    head = old->next;
    free(old);
    return;
  }
  Node *node = malloc(sizeof *node);
  *node = (Node){head, sqrt(rand()) / 3.0f};
  sprintf(node->name, "%d,%d", rand() % 100, rand() % 100);
  head = node;
}

int main(void) {
  Stack stack = {0};
  FILE *given = fopen("numbers.txt", "r"), *log = fopen("log.txt", "w+");
  srand(time(NULL));
  for (int round = 0; round < 100; round++) {
    int typed = 0, filed = 0;
    scanf("%d", &typed);
    if (fscanf(given, "%d", &filed) != 1) rewind(given);
    for (int i = 0; i < 20; i++) {
      shuffleList();
      push(&stack, rand() % 1000 + typed + filed);
      marks[rand() % 40][rand() % 300] += fib(i % 7);
    }
    qsort(stack.items + stack.top - 20, 20, sizeof(int), byValue);
    hash = hash * 6364136223846793005u + descend(round == 60 ? 4000 : 6, &typed) + clock();

    char words[] = "up down left";
    strtok(words, " ");
    fprintf(log, "%s %f\n", strtok(NULL, " "), head ? head->weight : 0.0);
    fseek(log, rand() % ftell(log), SEEK_SET);
    printf("%d %lx %c\n", round, hash, fgetc(log));
    fseek(log, 0, SEEK_END);
    if (round % 30 == 0) fprintf(stderr, "round %d\n", round);
  }
}
