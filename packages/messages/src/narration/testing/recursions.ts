/** Small programs with no maze, each with something of its own to tell. */
export const RECURSIONS = {
  "queens.c": `#include <stdlib.h>
int col[4];
int safe(int row, int c) {
  for (int r = 0; r < row; r++)
    if (col[r] == c || abs(col[r] - c) == row - r)
      return 0;
  return 1;
}
void place(int row) {
  if (row == 4)
    return;
  for (int c = 0; c < 4; c++) {
    if (!safe(row, c))
      continue;
    col[row] = c;
    place(row + 1);
  }
}
int main(void) { place(0); }`,

  "factorial.c": `int factorial(int n) {
  if (n <= 1)
    return 1;
  return n * factorial(n - 1);
}
int main(void) { return factorial(4) != 24; }`,

  "mutual.c": `int odd(int n);
int even(int n) { return n == 0 ? 1 : odd(n - 1); }
int odd(int n) { return n == 0 ? 0 : even(n - 1); }
int main(void) { return even(3); }`,

  "swaps.c": `void swap(int *x, int *y) { int t = *x; *x = *y; *y = t; }
void permute(int a[], int k) {
  for (int i = k; i < 3; i++) {
    swap(&a[k], &a[i]);
    permute(a, k + 1);
    swap(&a[k], &a[i]);
  }
}
int main(void) { int a[3] = {1, 2, 3}; permute(a, 0); }`,

  "alias.c": `#include <stdlib.h>
#include <string.h>
int *take, *best, *copy;
void choose(int i) {
  if (i == 2) {
    best = take;
    memcpy(copy, take, 2 * sizeof(int));
    return;
  }
  take[i] = 1;
  choose(i + 1);
  take[i] = 0;
}
int main(void) {
  take = calloc(2, sizeof(int));
  copy = calloc(2, sizeof(int));
  choose(0);
  free(take);
  free(copy);
}`,

  "tree.cpp": `struct Node { int key; Node *left, *right; };
struct Tree {
  Node *root = nullptr;
  void insert(Node *&at, int key) {
    if (!at)
      at = new Node{key, nullptr, nullptr};
    else if (key < at->key)
      insert(at->left, key);
    else
      insert(at->right, key);
  }
  void clear(Node *node) {
    if (node == nullptr) return;
    clear(node->left);
    clear(node->right);
    node->right = nullptr;
    delete node;
  }
};
int main() {
  Tree tree;
  tree.insert(tree.root, 5);
  tree.insert(tree.root, 8);
  tree.clear(tree.root);
}`,

  "pool.c": `struct Node { int key; struct Node *child[2]; } pool[4], *root;
int used;
void add(int key) {
  struct Node **link = &root;
  while (*link) link = &(*link)->child[key > (*link)->key];
  *link = &pool[used++];
  (*link)->key = key;
}
int main(void) {
  add(5);
  add(9);
}`,

  "table.c": `int ways[5] = {1, 1};
int main(void) {
  for (int i = 2; i < 5; i++)
    ways[i] = ways[i - 1] + ways[i - 2];
}`,
};
