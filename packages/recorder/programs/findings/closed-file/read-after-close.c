#include <stdio.h>

int main(void) {
  FILE *old = fopen("route.txt", "w");
  fclose(old);
  FILE *fresh = fopen("route.txt", "r");
  fgetc(fresh);
  fgetc(old); // finding: closed-file
}
