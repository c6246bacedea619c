#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
  int key;
  struct Node *left, *right;
} Node;

Node *NewNode(int key) {
  Node *node = malloc(sizeof *node);
  *node = (Node){key, NULL, NULL};
  return node;
}

Node *Insert(Node *node, int key) {
  if (node == NULL) return NewNode(key);
  if (key < node->key)
    node->left = Insert(node->left, key);
  else if (key > node->key)
    node->right = Insert(node->right, key);
  return node;
}

void Print(const Node *node) {
  if (node == NULL) return;
  printf("%d ", node->key);
  Print(node->left);
  Print(node->right);
}

void FreeTree(Node *node) {
  if (node == NULL) return;
  FreeTree(node->left);
  FreeTree(node->right);
  free(node);
}

int main(void) {
  Node *root = NULL;
  int key;
  while (scanf("%d", &key) == 1)
    root = Insert(root, key);
  Print(root);
  printf("\n");
  FreeTree(root);
  return 0;
}
