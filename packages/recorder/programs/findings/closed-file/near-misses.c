#include <stdio.h>

int main(void) {
  for (int i = 0; i < 1000; i++) {
    FILE *file = fopen("route.txt", "a");
    fputc('.', file);
    fclose(file);
  }
}
