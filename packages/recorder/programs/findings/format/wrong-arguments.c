#include <stdio.h>

int main(void) {
  double share = 0.5;
  int rows = 0;
  printf("%d\n", share);      // finding: format
  printf("%f\n", rows);       // finding: format
  printf("%d %d\n", rows);    // finding: format
  sscanf("1", "%f", &share);  // finding: format
  sscanf("1", "%d", rows);    // finding: format
}
