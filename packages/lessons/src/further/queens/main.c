#include <stdio.h>
#include <stdlib.h>

#if VARIANT_PERMUTATIONS || VARIANT_NO_UNDO
#define N 3
#elif VARIANT_QUEENS
#define N 4
#endif // VARIANT

int choice[N]; // the column of each row
int used[N];   // 1 while a column is taken

#if VARIANT_QUEENS
// Is an earlier queen on a diagonal?
int IsAttacked(int row, int col) {
  for (int r = 0; r < row; r++)
    if (abs(choice[r] - col) == row - r)
      return 1;
  return 0;
}

#endif // VARIANT
void PrintChoices(void) {
  for (int row = 0; row < N; row++)
    printf("%d ", choice[row]);
  printf("\n");
}

void Place(int row) {
  if (row == N) {
    PrintChoices();
    return;
  }
  for (int col = 0; col < N; col++) {
    if (used[col]) continue;
#if VARIANT_QUEENS
    if (IsAttacked(row, col)) continue;
#endif // VARIANT
    choice[row] = col;
    used[col] = 1;
    Place(row + 1);
#if VARIANT_PERMUTATIONS || VARIANT_QUEENS
    used[col] = 0; // undo
#elif VARIANT_NO_UNDO
    // The undo should be here.
#endif // VARIANT
  }
}

int main(void) {
  Place(0);
  return 0;
}
