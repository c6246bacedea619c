#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
  int key;
  struct Node *left, *right;
} Node;

Node *Insert(Node *t, int key) {
  if (t == NULL) {
    t = calloc(1, sizeof(Node));
    t->key = key;
  } else if (key < t->key) {
    t->left = Insert(t->left, key);
  } else {
    t->right = Insert(t->right, key);
  }
  return t;
}

void Print(Node *t) {
  if (t == NULL) return;
  Print(t->left);
  printf("%d ", t->key);
  Print(t->right);
}

void Free(Node *t) {
  if (t == NULL) return;
  Free(t->left);
  Free(t->right);
  free(t);
}

int main(void) {
  int keys[] = {50, 30, 70, 20, 40, 60, 35};
  Node *root = NULL;
  for (int i = 0; i < 7; i++)
    root = Insert(root, keys[i]);
  Print(root);
  printf("\n");
  Free(root);
  return 0;
}
