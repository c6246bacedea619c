#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  char name;
  int cost;
} Record;

static void show(const char *name) {
  FILE *file = fopen(name, "r");
  if (!file) {
    printf("%s: %s\n", name, strerror(errno));
    return;
  }
  for (int c; (c = fgetc(file)) != EOF;) putchar(c);
  printf("|%d", feof(file));
  printf(" %d\n", fclose(file));
}

static void readText(void) {
  FILE *file = fopen("./maze.txt", "r");
  int rows, cols;
  char line[8];
  fscanf(file, "%d %d\n", &rows, &cols);
  while (fgets(line, sizeof line, file)) printf("%ld %s", ftell(file), line);
  rewind(file);
  printf("%d ", feof(file));
  printf("%d ", fputc('x', file));
  printf("%d ", ferror(file));
  clearerr(file);
  fseek(file, -3, SEEK_END);
  printf("%d %d %c\n", rows * cols, ferror(file), getc(file));
  fclose(file);
}

static void writeText(void) {
  FILE *file = fopen("route.txt", "w");
  fprintf(file, "(%d,%d)", 1, 2);
  fclose(file);
  file = fopen("route.txt", "a");
  fputs(" more", file);
  fflush(file);
  show("route.txt");
  fclose(file);
  file = fopen("route.txt", "r+");
  fseek(file, 1, SEEK_SET);
  fputc('7', file);
  fclose(file);
  rename("route.txt", "kept.txt");
  show("route.txt");
  show("kept.txt");
  printf("%d", remove("kept.txt"));
  printf(" %d\n", remove("kept.txt"));
}

static void records(void) {
  Record out[] = {{'a', 10}, {'b', 13}, {'c', 26}}, in[4];
  FILE *file = fopen("records.bin", "wb+");
  printf("%zu ", fwrite(out, sizeof *out, 3, file));
  fseek(file, -2 * (long)sizeof *out, SEEK_CUR);
  printf("%zu ", fread(in, sizeof *in, 4, file));
  printf("%c %d %ld\n", in[0].name, in[1].cost, ftell(file));
  fclose(file);
}

int main(void) {
  int rows;
  readText();
  writeText();
  records();
  freopen("maze.txt", "r", stdin);
  scanf("%d", &rows);
  return rows;
}
