#include <stdlib.h>

int main(void) {
  int found;
  if (found) return 1; // finding: uninitialised-read

  int *visited = malloc(4 * sizeof *visited);
  for (int i = 0; i < 4; i++)
    if (!visited[i]) visited[i] = 1; // finding: uninitialised-read
  free(visited);

  int top, items[2] = {0};
  return items[top]; // finding: uninitialised-read
}
