#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static void try(const char *name) {
  FILE *file = fopen(name, "w");
  printf("%s: %s\n", name, file ? "saved" : errno == ENOENT ? "no folder" : "?");
  if (file) fputs("42\n", file), fclose(file);
}

int main(void) {
  try("results/route.txt"), try("D:/route.txt"), try("D:\\route.txt"), try("./second.txt");
  printf("%d\n", rename("second.txt", "results/second.txt"));
  system("mkdir results");
  try("results/route.txt"), try("results/deeper/route.txt"), try("/dev/null");

  FILE *nothing = fopen("/dev/null", "r");
  printf("%d\n", fgetc(nothing));
  fclose(nothing);

  int n = 0;
  fclose(stdin);
  freopen("second.txt", "r", stdin);
  scanf("%d", &n);
  printf("%d\n", n);
  return 0;
}
