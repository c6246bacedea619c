#include <stdio.h>

int main(void) {
  long double wide = 0.5;
  double share = 0.5;
  printf("%Lf %f\n", wide, share);
  printf("%f\n", wide);       // finding: format
  printf("%Lf\n", share);     // finding: format
  sscanf("1", "%lf", &wide);  // finding: format
}
