#include <stdio.h>

char *gets(char *);

int main(void) {
  int rows, cols, cell, c;
  char answer, line[10];
  scanf("%d%d", &rows, &cols);
  for (int i = 0; i < rows * cols && scanf("%d", &cell) == 1; i++) printf("%d", cell);
  scanf(" %c", &answer);
  printf(" %c %d\n", answer, getchar());
  for (int i = 0; i < 4; i++) printf("[%s]", fgets(line, sizeof line, stdin));
  puts(gets(line));

  printf("%d ", scanf("%d", &cell));
  scanf("%*s%d", &cell);
  ungetc('!', stdin);
  printf("%d %d ", cell, feof(stdin));
  while ((c = getc(stdin)) != EOF) putc(c, stdout);
  printf(" %d", feof(stdin));
  printf(" %d %d\n", scanf("%d", &cell), fgets(line, sizeof line, stdin) == NULL);
  return 0;
}
