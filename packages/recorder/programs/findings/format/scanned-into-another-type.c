#include <stdio.h>
#include <stdlib.h>

struct Student { float score; int age; short row, col; };

int isUp(char key) { return key == 'w'; }

int main(void) {
  struct Student s = {0};
  char row[8] = {0};
  _Bool seen[8] = {0};
  double *scores = malloc(2 * sizeof *scores);
  int key;
  float share;
  short last;
  sscanf("92.5", "%lf", &s.score); // finding: format
  sscanf("3", "%d", &s.row); // finding: format
  sscanf("5", "%d", &row[2]); // finding: format
  sscanf("1", "%d", seen + 1); // finding: format
  sscanf("1.5", "%f", scores); // finding: format
  sscanf("2", "%d", &share); // finding: format
  sscanf("w", "%c", &key); // finding: format
  if (isUp(key)) printf("%f\n", scores[0]);
  free(scores);
  sscanf("7", "%d", &last); // finding: format
}
