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

// A new key replaces a NULL link.
#if VARIANT_BY_ADDRESS
void Insert(Node **link, int key) {
  Node *node = *link;
  if (node == NULL)
    *link = NewNode(key);
  else if (key < node->key)
    Insert(&node->left, key);
  else
    Insert(&node->right, key);
}
#elif VARIANT_BY_VALUE
void Insert(Node *node, int key) {
  if (node == NULL)
    node = NewNode(key);
  else if (key < node->key)
    Insert(node->left, key);
  else
    Insert(node->right, key);
}
#endif // VARIANT

void Print(const Node *node) {
  if (node == NULL) return;
  Print(node->left);
  printf("%d ", node->key);
  Print(node->right);
}

void FreeTree(Node *node) {
  if (node == NULL) return;
  FreeTree(node->left);
  FreeTree(node->right);
  free(node);
}

int main(void) {
  Node *root = NewNode(50);
  int keys[] = {30, 70, 40};
  for (int i = 0; i < 3; i++)
#if VARIANT_BY_ADDRESS
    Insert(&root, keys[i]);
#elif VARIANT_BY_VALUE
    Insert(root, keys[i]);
#endif // VARIANT
  Print(root);
  printf("\n");
  FreeTree(root);
  return 0;
}
