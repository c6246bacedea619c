#include <stdlib.h>

struct Node { struct Node *next; };

int main(void) {
  int **maze = malloc(2 * sizeof *maze);
  for (int row = 0; row < 2; row++)
    maze[row] = malloc(8); // finding: leak
  free(maze);

  struct Node *ring = malloc(sizeof *ring); // finding: leak
  ring->next = ring;
}
