#include <stdlib.h>
#include <string.h>

int maze[3][3];

int main(void) {
  // A plain pointer may roam its whole block, and stand just past it.
  for (int *cell = &maze[0][0]; cell != &maze[0][0] + 9; cell++) *cell = 1;
  int *middle = &maze[1][1];
  middle[-4] = middle[4];
  int *fromOne = &maze[0][0] - 1;
  fromOne[1] = 2;

  int row = 3;
  if (row < 3 && maze[row][0]) return 1;
  char name[5];
  strcpy(name, "maze");

  struct Route { int count; int cells[]; } *route = malloc(sizeof *route + 2 * sizeof(int));
  route->cells[1] = 0;
  free(route);
}
