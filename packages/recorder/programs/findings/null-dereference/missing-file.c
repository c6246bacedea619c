#include <stdio.h>

int main(void) {
  FILE *file = fopen("maze.txt", "r");
  return fgetc(file); // finding: null-dereference
}
