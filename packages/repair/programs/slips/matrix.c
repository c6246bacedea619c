// input: 2 3 1 2 3 4 5 6
// input: 3 2 7 7 2 1 1 1
// input: 1 4 5 5 5 2
// slip wrong-variable: c < cols; c++) scanf ⇒ c < rows; c++) scanf
// slip swapped: column += m[r][c] ⇒ column += m[c][r]
// slip missing-condition: c > 0 && m ⇒ m
// slip boundary: r < rows; r++) column ⇒ r <= rows; r++) column ¦ r < rows; r++) { ⇒ r <= rows; r++) {
// slip loop-goes-on: first = c;↵      break; ⇒ first = c;
#include <stdio.h>

int main(void) {
  int rows, cols, m[4][4];
  scanf("%d %d", &rows, &cols);
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) scanf("%d", &m[r][c]);
  for (int c = 0; c < cols; c++) {
    int column = 0;
    for (int r = 0; r < rows; r++) column += m[r][c];
    printf("%d ", column);
  }
  int longest = 0;
  for (int r = 0; r < rows; r++) {
    int run = 0;
    for (int c = 0; c < cols; c++) {
      if (c > 0 && m[r][c] == m[r][c - 1]) run++;
      else run = 1;
      if (run > longest) longest = run;
    }
  }
  int first = -1;
  for (int c = 0; c < cols; c++)
    if (m[0][c] > 1) {
      first = c;
      break;
    }
  printf("\nlongest %d, first %d\n", longest, first);
  return 0;
}
